import { expect, it } from "vitest";
import { inFiles, stepsBelow } from "./contest.js";

it("deals cases into numbered files, in order and within the limit", () => {
  expect([...inFiles("edge", "odd", [3, 4, 1, 9, 7], 7, (weight) => weight)]).toEqual([
    { group: "edge", name: "odd-01", puzzles: [3, 4] },
    { group: "edge", name: "odd-02", puzzles: [1] },
    { group: "edge", name: "odd-03", puzzles: [9] },
    { group: "edge", name: "odd-04", puzzles: [7] },
  ]);
  expect([...inFiles("edge", "few", "abc", 2)].map(({ puzzles }) => puzzles.join(""))).toEqual(["ab", "c"]);
  expect([...inFiles("edge", "none", [], 2)]).toEqual([]);
});

it("steps from the least value to the next one down", () => {
  expect(stepsBelow(34, 2)).toEqual([2, 18, 26, 30, 32, 33]);
  expect(stepsBelow(3, 2)).toEqual([2]);
  expect(stepsBelow(2, 2)).toEqual([]);
});
