import { expect, it } from "vitest";
import { check, generate, lowerBound, parse, parseTargets, renderText, solve } from "../index.js";
import { keyOf, movesOf, turnedBy } from "../testing/naive-twiddle.js";

const [BOARD] = parse("5 9 2\n7 3 8\n4 1 6");
const _ = null;
const TOP_ROW = [1, 2, 3, _, _, _, _, _, _];

const meets = ({ tiles }, target) => target.every((tile, cell) => tile === null || tile === tiles[cell]);

function fewestMovesTo(start, target) {
  const found = new Map([[keyOf(start), { puzzle: start, distance: 0 }]]);
  for (const { puzzle, distance } of found.values()) {
    if (meets(puzzle, target)) return distance;
    for (const next of movesOf(start).map((move) => turnedBy(puzzle, move)))
      if (!found.has(keyOf(next))) found.set(keyOf(next), { puzzle: next, distance: distance + 1 });
  }
}

it("solves the top row in the 4 moves that it takes", () => {
  const answer = solve(BOARD, { target: TOP_ROW });
  expect([answer.moves.length, answer.shortest]).toEqual([4, true]);
  expect(check(BOARD, answer, { target: TOP_ROW }).ok).toBe(true);
  expect(check(BOARD, answer).ok).toBe(false);
});

it.each([
  [[3, 3], TOP_ROW],
  [
    [3, 3],
    [_, _, _, _, 1, _, _, _, 5],
  ],
  [
    [2, 3],
    [_, 6, _, _, 1, _],
  ],
  [
    [3, 4],
    [_, _, _, _, _, _, _, _, _, _, _, 1],
  ],
])("agrees with a breadth-first search on boards of %j and the target %j", (size, target) => {
  for (const puzzle of generate({ size, shuffle: true, count: 8 })) {
    const { moves, shortest } = solve(puzzle, { target, effort: 50, optimal: true });
    expect(meets([...moves].reduce(turnedBy, puzzle), target)).toBe(true);
    expect([moves.length, shortest]).toEqual([fewestMovesTo(puzzle, target), true]);
    expect(lowerBound(puzzle, { target })).toBeLessThanOrEqual(moves.length);
  }
});

it.each(["10x10n2#1", "6x6n3#1"])("solves the top row of %s in far fewer moves than all", (seed) => {
  const [puzzle] = parse(seed);
  const target = puzzle.tiles.map((__, cell) => (cell < puzzle.cols ? cell + 1 : null));
  const { moves } = solve(puzzle, { target, effort: 100 });
  expect(meets([...moves].reduce(turnedBy, puzzle), target)).toBe(true);
  expect(moves.length).toBeLessThan(0.7 * solve(puzzle, { effort: 100 }).moves.length);
});

it("stands every tile upright, named or not", () => {
  const [puzzle] = parse("3x3n2o#1");
  const end = [...solve(puzzle, { target: TOP_ROW }).moves].reduce(turnedBy, puzzle);
  expect([meets(end, TOP_ROW), Math.max(...end.facings)]).toEqual([true, 0]);
});

it("draws and names the tiles that the target leaves free by their own numbers", () => {
  expect(renderText(BOARD, undefined, { target: TOP_ROW })).toBe(renderText(BOARD));
  expect(check(BOARD, [], { target: TOP_ROW }).message).toMatch(/\b5\b/);
});

it.each(["1 2 3\n* * *\n* * *", "3 3\r\n1 2 3\r\n* * *\r\n* * *\r\n", "1\n3 3\n1 2 3\n* * *\n* * *\n"])(
  "reads %j",
  (text) => expect(parseTargets([BOARD, BOARD], text)).toEqual([TOP_ROW, TOP_ROW]),
);

it("reads a target for each board, in the numbers that the board was typed with", () => {
  expect(parseTargets(parse("2:10,20,30,40\n2:1,2,3,4"), "40 *\n* *\n\n* *\n1 *")).toEqual([
    [4, _, _, _],
    [_, _, 1, _],
  ]);
});

it.each([
  ["1 2 3\n* * *", "the target is 2×3, but the board is 3×3"],
  ["1 2 3\n* *\n* * *", "expected 3 tiles in this row"],
  ["1 2 10\n* * *\n* * *", "1 tile numbered 10 where the board has 0"],
  ["1 2 x\n* * *\n* * *", "1 tile lettered X where the board has 0"],
  ["1 1 2\n* * *\n* * *", "2 tiles numbered 1 where the board has 1"],
])("refuses %j", (text, words) => expect(() => parseTargets([BOARD], text)).toThrow(words));
