import { defineConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";

const offline = VitePWA({
  injectRegister: false,
  workbox: {
    globPatterns: ["**/*.{js,css,html,svg}"],
    clientsClaim: true,
    // The folder may hold other pages, so the worker answers only for the playground's own files, with any query.
    navigateFallback: null,
    ignoreURLParametersMatching: [/^/],
  },
  manifest: {
    name: "gridwright",
    short_name: "gridwright",
    description: "Play and solve three grid puzzles.",
    theme_color: "#f6f7f9",
    background_color: "#f6f7f9",
    icons: [
      { src: "icon.svg", sizes: "any", type: "image/svg+xml" },
      { src: "icon-512.png", sizes: "512x512", type: "image/png" },
    ],
  },
});

// Relative paths let the built site be served from any folder.
export default defineConfig({ base: "./", worker: { format: "es" }, plugins: [offline] });
