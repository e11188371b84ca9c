import { expect, it } from "vitest";
import { run } from "../testing/run.js";
import { describeProgress } from "./report.js";

it("shows the best length and what is proven, and no length before there is one", () => {
  expect(describeProgress({ finished: 0, moves: 0, lowerBound: 0 }, 1)).not.toMatch(/\d/);
  expect(describeProgress({ finished: 0, moves: 26, lowerBound: 22 }, 1)).toMatch(/^\D*26 moves.*22 needed$/);
  expect(describeProgress({ finished: 3, moves: 1260, lowerBound: 900 }, 5)).toMatch(
    /^3 of 5 .*1,260 moves.*900 needed$/,
  );
});

it("prints all that it takes to work out moves/bound", async () => {
  const { stderr } = await run("rotation solve --effort 1 --stats", "5x5#1\n3x3#2\n7x4#3");
  const cases = Array.from(stderr.matchAll(/^case \d: (\d+) moves, bound (\d+),/gm), ([, moves, bound]) => [
    +moves,
    +bound,
  ]);
  const product = cases.reduce((all, [moves, bound]) => (all * (moves + 1)) / (bound + 1), 1);
  const bounds = cases.reduce((sum, [, bound]) => sum + bound, 0);
  expect(stderr).toContain(
    `bound ${bounds}, moves/bound ${Math.cbrt(product).toFixed(3)} (the geometric mean, with 1 added to both)`,
  );
});
