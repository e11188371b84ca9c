import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    root: process.cwd(),
    include: ["src/**/*.test.ts"],
    // Searches in tests do a fixed amount of work, so this only has to catch a hang on a slow machine.
    testTimeout: 180_000,
    hookTimeout: 180_000,
  },
});
