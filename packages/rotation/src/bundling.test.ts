import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build } from "esbuild";
import { expect, it, onTestFinished } from "vitest";
import { generate, solve } from "./index.js";

// This much work goes to threads.
const PROGRAM = `
import { generate } from "@gridwright/rotation";
import { solveAll } from "@gridwright/rotation/node";
solveAll(generate({ size: 20, count: 4 }), { effort: 200, threads: 2 }).then((answers) =>
  process.stdout.write(answers.map(({ moves }) => moves.length).join()),
);`;
const lengths = generate({ size: 20, count: 4 }).map((puzzle) => solve(puzzle, { effort: 200 }).moves.length);

it.each([
  ["esm", "main.mjs"],
  ["cjs", "main.cjs"],
])("runs on threads from one %s file that esbuild made", async (format, name) => {
  const folder = mkdtempSync(join(tmpdir(), "gridwright-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const { warnings } = await build({
    stdin: { contents: PROGRAM, resolveDir: process.cwd() },
    bundle: true,
    platform: "node",
    format,
    outfile: join(folder, name),
  });
  expect(warnings).toEqual([]);
  expect(execFileSync(process.execPath, [name], { cwd: folder, encoding: "utf8" })).toBe(lengths.join());
});
