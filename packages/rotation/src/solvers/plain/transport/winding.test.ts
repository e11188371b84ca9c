import { expect, it } from "vitest";
import { generate } from "../../../contest/generate.js";
import { afterMoves, sortedBoard } from "../../../model/board.js";
import { packMove } from "../../../model/moves.js";
import { toBoard } from "../../../model/puzzle.js";
import { hasPattern } from "./route.js";
import { totalWinding, unwind, windings } from "./winding.js";

it("counts how often the tiles' two L-shaped ways home pass to the left of each block", () => {
  for (const board of generate({ size: [5, 7], shuffle: true, count: 20 }).map((puzzle) => toBoard(puzzle))) {
    const naive = (block) => {
      const isAbove = (cell) => +(Math.floor(cell / 7) <= Math.floor(block / 7));
      const isLeft = (cell) => +(cell % 7 <= block % 7);
      const crossings = (home, cell) => (isAbove(cell) - isAbove(home)) * (isLeft(home) + isLeft(cell));
      return board.homes.reduce((sum, home, cell) => sum + crossings(home, cell), 0);
    };
    expect([...windings(board)]).toEqual(Array.from(board.homes, (_, block) => naive(block)));
  }
});

it("finds one winding for each turn of blocks that do not touch", () => {
  expect(totalWinding(afterMoves(sortedBoard(6, 6), [packMove(0, 0, 1), packMove(3, 2, 0)]))).toBe(2);
});

it.each([1, -1])("unwinds most of a shifted border with one walk round it, in direction %i", (step) => {
  const board = sortedBoard(20, 20);
  const side = Array.from({ length: 19 }, (_, index) => index);
  const border = [(at) => at, (at) => 20 * at + 19, (at) => 399 - at, (at) => 380 - 20 * at].flatMap((cell) =>
    side.map(cell),
  );
  for (const [index, cell] of border.entries()) board.homes[cell] = border.at((index + step) % 76);
  const moves = unwind(board, 1, 1000);
  expect(totalWinding(board)).toBe(19 * 19);
  expect(moves.length).toBeLessThan(80);
  expect(totalWinding(afterMoves(board, moves))).toBeLessThan(40);
});

it("sees a pattern in hardly any random board", () => {
  const boards = generate({ count: 300, seed: 3 }).filter(({ rows, cols }) => Math.min(rows, cols) > 5);
  expect(boards.filter((puzzle) => hasPattern(toBoard(puzzle))).length).toBeLessThan(boards.length / 50);
});
