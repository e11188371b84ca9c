import { existsSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const root = process.cwd();
const ALONE = "src/**/*.alone.test.ts";

/**
 * Sends a library's tests to its fresh build, which Node runs as it is. Through vitest's own loader every use of an import
 * is a call, and the searches take twice as long.
 * @type {import("vitest/config").Plugin}
 */
const toBuild = {
  name: "to-build",
  enforce: "pre",
  resolveId(source, importer) {
    if (!importer || !source.startsWith(".")) return undefined;
    const built = join(root, "dist", relative(join(root, "src"), resolve(dirname(importer), source)));
    return built.startsWith(join(root, "dist")) && existsSync(built) ? built : undefined;
  },
};

export default defineConfig({
  plugins: process.env.TEST_THE_BUILD ? [toBuild] : [],
  test: {
    root,
    // Files share a process, and so the solvers' tables and compiled code. One that changes a global must run alone.
    projects: [
      {
        extends: true,
        test: { name: "shared", include: ["src/**/*.test.ts"], exclude: [ALONE], isolate: false },
      },
      { extends: true, test: { name: "alone", include: [ALONE] } },
    ],
    setupFiles: [fileURLToPath(new URL("before-each-file.mjs", import.meta.url))],
    tags: [{ name: "long", description: "Left to `npm run test:long`." }],
    // The naive twins make millions of short-lived boards, and the other cores are busy with other packages.
    execArgv: ["--min-semi-space-size=64", "--max-semi-space-size=64", "--single-threaded-gc"],
    server: { deps: { external: [/packages\/[^/]+\/dist\//] } },
    // Searches in tests do a fixed amount of work, so this only has to catch a hang on a slow machine.
    testTimeout: 180_000,
    hookTimeout: 180_000,
    expect: { poll: { timeout: 30_000 } },
  },
});
