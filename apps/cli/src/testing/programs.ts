// Contestants' programs, for the tests of `stress` and `mark`.
import { spawnSync } from "node:child_process";
import { chmodSync, existsSync, mkdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";
import { folder, HUNG, save } from "./run.js";

/** A library as one file, since the programs start dozens of times and Node is slow to load many modules. */
function library(name) {
  const entry = import.meta.resolve(`@gridwright/${name}`);
  const outfile = join(folder, `${name}.mjs`);
  if (!existsSync(outfile))
    buildSync({ entryPoints: [fileURLToPath(entry)], bundle: true, format: "esm", outfile });
  return `new URL(${JSON.stringify(outfile)}, "file:").href`;
}

/** The source of a module that has the `puzzle` library, its `input`, its `cases`, `fs` and `spawn`. */
export const moduleWith = (name, body) =>
  `import fs from "node:fs"; import { spawn } from "node:child_process"; const puzzle = await import(${library(name)});
    const input = fs.readFileSync(0, "utf8"); const cases = puzzle.parse(input); ${body}`;

let programs = 0;
/** The arguments of `stress` that run such a module. */
export const program = (name, body) => `-- node ${save(`program-${++programs}.mjs`, moduleWith(name, body))}`;

export const RIGHT = "process.stdout.write(puzzle.solveText(input));";
/** Tells the clock of the tests that the time limit has passed. */
export const hang = () => `{
  fs.writeFileSync(${JSON.stringify(HUNG)}, "");
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
}`;

export function saveIn(path, text, mode = 0o644) {
  mkdirSync(dirname(join(folder, path)), { recursive: true });
  chmodSync(join(folder, save(path, text)), mode);
  return path;
}

export const isInstalled = (tool) => spawnSync(tool, ["--version"]).status === 0;
