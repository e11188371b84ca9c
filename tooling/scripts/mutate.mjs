// Usage: pnpm mutate [NAME...]. Breaks the code in thousands of small ways, and counts how many the tests notice.
// Stryker rewrites the sources, so it is installed and run in a copy of the working tree.
import { execSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { newFolder, PNPM, shell } from "./scratch.mjs";
import { root } from "./set-up.mjs";

const STRYKER = "@stryker-mutator/core@9.6.1 @stryker-mutator/vitest-runner@9.6.1";
/** The percentage of mutants below which a run fails. */
const LEAST_SCORE = 85;

/**
 * Pictures are judged by eye. A package that searches is too slow to mutate whole, so it has only its parser and
 * checker mutated, against their own tests. A test set has a run of its own, since it is slow on an instrumented solver.
 * @type {Record<string, { folder?: string, sources: string, tests: string }>}
 */
const SCOPES = {
  "grinder-contest": {
    folder: "grinder",
    sources: "src/contest/!(*.test).ts",
    tests: "src/contest/*.test.ts",
  },
  pizza: {
    sources:
      "src/{formats/{parse,read-paths,read-cards,empty-cells},model/{pattern,compile,rules},check/{validate,check}}.ts",
    tests: "src/{formats,check}/*.test.ts",
  },
  rotation: {
    sources:
      "src/{formats/{,pasted/,twiddle/}!(*.test|format|seed),check/!(*.test),model/{replay,tiny-boards}}.ts",
    tests: "src/{formats/**/*,check/*,model/tiny-boards}.test.ts",
  },
};
const WHOLE = { sources: "src/!(render-*|*.test).ts", tests: "src/!(readme).test.ts" };

const copy = newFolder("mutants");
for (const path of shell("git ls-files --cached --others --exclude-standard", root).trim().split("\n"))
  if (existsSync(join(root, path))) cpSync(join(root, path), join(copy, path));
shell(`${PNPM} add --workspace-root --save-dev --ignore-scripts ${STRYKER}`, copy);
shell(`${PNPM} install --ignore-scripts && ${PNPM} run build --filter="./packages/*"`, copy);
mkdirSync(join(root, "reports"), { recursive: true });

const all = new Set([...readdirSync(join(root, "packages")), ...Object.keys(SCOPES)]);
for (const name of process.argv.length > 2 ? process.argv.slice(2) : all) {
  const { folder = name, sources, tests } = SCOPES[name] ?? WHOLE;
  const cwd = join(copy, "packages", folder);
  const config = {
    testRunner: "vitest",
    plugins: ["@stryker-mutator/vitest-runner"],
    inPlace: true,
    disableTypeChecks: false,
    mutate: [sources],
    reporters: ["clear-text", "html", "json"],
    clearTextReporter: { reportTests: false, reportMutants: false },
    htmlReporter: { fileName: join(root, "reports", `${name}.html`) },
    jsonReporter: { fileName: join(root, "reports", `${name}.json`) },
    thresholds: { high: 95, low: LEAST_SCORE, break: LEAST_SCORE },
  };
  writeFileSync(join(cwd, "stryker.config.json"), JSON.stringify(config));
  writeFileSync(
    join(cwd, "vitest.config.mjs"),
    `export default { test: { include: ["${tests}"], testTimeout: 60_000 } };`,
  );
  try {
    execSync(`${PNPM} exec stryker run`, { cwd, stdio: "inherit" });
  } catch {
    process.exitCode = 1;
  }
}
