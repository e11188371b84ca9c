// Boards with a pattern, at a fixed effort. The solver knows none of these by name.
import { expect, it } from "vitest";
import { generate, solve } from "../../index.js";
import { sorts } from "../../testing/naive.js";
import { drawn, rings } from "../../testing/patterns.js";

function lengthOf(puzzle, options = { effort: 20 }) {
  const { moves } = solve(puzzle, options);
  expect(sorts(puzzle, moves)).toBe(true);
  return moves.length;
}

it.each([
  ["transposed", 20, 20, 1.8, (row, col) => [col, row]],
  ["mirrored", 20, 20, 1.8, (row, col) => [row, 19 - col]],
  ["reversed", 20, 20, 2.2, (row, col) => [19 - row, 19 - col]],
  ["turned", 20, 20, 2.2, (row, col) => [col, 19 - row]],
  ["reversed", 12, 27, 2.2, (row, col) => [11 - row, 26 - col]],
  ["sheared", 16, 22, 2.2, (row, col) => [row, (col + row) % 22]],
  ["column-ordered", 14, 25, 2.2, (row, col) => [Math.floor((col * 14 + row) / 25), (col * 14 + row) % 25]],
])("sorts a %s %i×%i in at most %f times a shuffled board's moves", (_, rows, cols, most, home) => {
  const [shuffled] = generate({ size: [rows, cols], shuffle: true });
  expect(lengthOf(drawn(rows, cols, home)) / lengthOf(shuffled)).toBeLessThan(most);
});

it.each([
  [34, 34, 1],
  [11, 29, 1],
  [20, 20, 10],
  [8, 8, 1],
  [100, 100, 1],
])("takes under 2 moves a tile on a %i×%i with %i rings shifted", (rows, cols, count) => {
  const puzzle = rings(rows, cols, count);
  const misplaced = puzzle.tiles.filter((tile, cell) => tile !== cell + 1).length;
  expect(lengthOf(puzzle) / misplaced).toBeLessThan(2);
});

it("is never longer than the tile-by-tile solver, even at the least effort", () => {
  const shapes = [
    [2, 30],
    [3, 17],
    [9, 9],
    [25, 4],
    [16, 16],
  ];
  for (const [rows, cols] of shapes) {
    const shifted = (by) => (row, col) => {
      const cell = (row * cols + col + by) % (rows * cols);
      return [Math.floor(cell / cols), cell % cols];
    };
    const patterns = [
      ...[1, cols, rows * cols - 1].map(shifted),
      (row, col) => [row, (col + 1) % cols],
      (row, col) => [rows - 1 - row, col],
      (row, col) => (row === 0 ? [row, cols - 1 - col] : [row, col]),
    ];
    for (const puzzle of [rings(rows, cols, 1), ...patterns.map((home) => drawn(rows, cols, home))])
      expect(lengthOf(puzzle, { effort: 0 })).toBeLessThanOrEqual(lengthOf(puzzle, { seconds: 0 }));
  }
});
