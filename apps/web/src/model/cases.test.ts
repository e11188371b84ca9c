import * as rotation from "@gridwright/rotation";
import { expect, it } from "vitest";
import { visit } from "../testing/model.js";

const textOf = (lists) => Buffer.concat([...rotation.format(lists)]).toString();

it("puts a wrong case first, then those with most to gain, and last one that is as short as the solver's", async () => {
  const { checks, finish } = await visit("#rotation/check");
  // The first takes five moves against a bound of one, so it has the fewest points even at its best.
  const puzzles = ["1 2 3/4 5 6/7 9 8", "1 5 2/4 6 3", "1 5 2/4 6 3", "1 5 2/4 6 3"].flatMap((text) =>
    rotation.parse(text),
  );
  const wasted = (count) => new Array(count).fill({ row: 0, col: 0, clockwise: true });
  const best = puzzles.map((puzzle) => rotation.solve(puzzle).moves);
  const given = [best[0], best[1].concat(wasted(4)), best[2].concat(wasted(1)), best[3].concat(wasted(8))];
  checks.setInput(rotation.formatInput(puzzles));
  checks.setOutput(textOf(given));
  checks.judge();
  checks.cases.setWorstFirst(true);
  for (const _ of ["judging", "solving"]) await finish();
  expect([checks.cases.order, checks.cases.index]).toEqual([[2, 3, 1, 0], 2]);
  const ofSolver = rotation.checkCases(puzzles, textOf(best));
  for (const index of [0, 1, 3]) {
    const { moves, gain } = checks.cases.comparisonAt(index);
    expect(moves).toBe(best[index].length);
    expect(checks.judgement.cases[index].score + gain).toBeCloseTo(ofSolver[index].score);
  }
});
