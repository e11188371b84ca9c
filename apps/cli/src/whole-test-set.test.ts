// `stress`, `mark` and `package` on a problem's own test set, where the other tests hand them a small one.
// @module-tag long
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { unzipSync } from "fflate";
import { expect, it } from "vitest";
import { moduleWith, program, RIGHT } from "./testing/programs.js";
import { folder, printed, run, save } from "./testing/run.js";

it("passes a right program on the whole test set, and reports rotation's score", async () => {
  const byTiles = program(
    "rotation",
    `const answers = cases.map((each) => puzzle.solve(each, { seconds: 0 }));
    for (const chunk of puzzle.format(answers)) process.stdout.write(chunk);`,
  );
  const { status, stdout, stderr } = await run(`rotation stress --time 0 --max-moves 99999 ${byTiles}`);
  expect({ status, stdout }).toEqual({ status: 0, stdout: "" });
  expect(stderr).toMatch(/^ok: [\d,]+ cases right, in 14 files/);
  expect(stderr).toMatch(/On the contest's file, 5,000 cases right: .*score \d+\.\d+ \(0\.3/);
});

it("marks a program on the whole test set, past a failure", async () => {
  const path = save("some.mjs", moduleWith("pizza", `if (cases.length === 1) process.exit(1); ${RIGHT}`));
  const { ok, groups } = JSON.parse(await printed(`pizza mark --unconfined ${path} --format json`));
  expect([ok, groups.map(({ group }) => group)]).toEqual([false, ["tiny", "sample", "edge", "large"]]);
  expect(groups.at(-1).passed).toBeGreaterThan(0);
});

it("packs all of rotation's test files, each with an answer that its checker accepts", async () => {
  expect((await run("rotation package --format domjudge rotation.zip")).status).toBe(0);
  const names = Object.keys(unzipSync(readFileSync(join(folder, "rotation.zip"))));
  expect(names.filter((name) => name.endsWith(".ans"))).toHaveLength(14);
});
