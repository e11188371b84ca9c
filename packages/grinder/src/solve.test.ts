import { expect, it } from "vitest";
import { check, format, formatInput, generate, InputError, parse, solve, solveText } from "./index.js";
import { allFloors, allSplits, drains, puzzleOf } from "./testing/naive.js";

it("writes the sample in the exact format", () => {
  expect(solveText("3\n3 3 0 0 0 8\n2 2 0 2 0 1\n1 1 0 0 0 0\n")).toBe("impossible\n\nimpossible\n\n*\n");
  expect(solveText("2\n4 3 5 3 1 2\n1 2 0 1 0 0\n")).toMatch(/^[URDL]{2}\*\n([URDL]{3}\n){3}\nR\*\n$/);
});

it("lays every feasible split up to 6×6", () => {
  for (let shape = 0; shape < 36; shape++) {
    for (const puzzle of allSplits(1 + (shape % 6), 1 + Math.floor(shape / 6))) {
      const answer = solve(puzzle);
      expect(answer.status === "solved").toBe(
        puzzle.up >= puzzle.rows - 1 && puzzle.right >= puzzle.cols - 1,
      );
      if (answer.status !== "solved") continue;
      const lines = answer.floor.split("\n");
      expect([drains(lines), puzzleOf(lines)]).toEqual([true, puzzle]);
    }
  }
});

it.each([
  [1, 5],
  [5, 1],
  [2, 4],
  [3, 3],
])("says impossible only where no %i×%i floor exists", (rows, cols) => {
  const possible = new Set(
    [...allFloors(rows, cols)].filter(drains).map((lines) => JSON.stringify(puzzleOf(lines))),
  );
  for (const puzzle of allSplits(rows, cols))
    expect(solve(puzzle).status === "solved").toBe(possible.has(JSON.stringify(puzzle)));
});

it("lays large and thin floors", () => {
  for (const size of [
    [1, 50_000],
    [50_000, 1],
    [20_000, 3],
    [300, 300],
  ]) {
    for (const puzzle of generate({ size, count: 3, kind: "feasible" }))
      expect(check(puzzle, solve(puzzle)).ok).toBe(true);
  }
});

it("gives the same text in one call as in three", () => {
  const text = formatInput(generate({ count: 200 }));
  expect(solveText(text)).toBe(Buffer.concat([...format(parse(text).map(solve))]).toString());
});

it("validates plain objects", () => {
  const puzzle = { rows: 2, cols: 2, up: 1, right: 1, down: 1, left: 0 };
  for (const change of [
    { up: 2 },
    { rows: 2.5 },
    { down: -1, left: 2 },
    { cols: "2" },
    { rows: 1e5, cols: 1e5 },
  ]) {
    expect(() => solve({ ...puzzle, ...change })).toThrow(InputError);
  }
});
