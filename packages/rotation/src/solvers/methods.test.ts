// A floor on the gain of each method in the table of docs/rotation-internals.md. At a fixed effort the figures repeat exactly.
// Each limit lies between the figure with the method and the figure without, so that a test fails if its method does nothing.
import { Random } from "@gridwright/io-core";
import { expect, it } from "vitest";
import { generate, parse, solve } from "../index.js";
import { toGame } from "../model/to-game.js";
import { drawn, rings } from "../testing/patterns.js";
import { chooseSolver } from "./choose.js";
import { workClock } from "./clock.js";

const made = (options) => generate({ seed: 11, ...options });
const shuffled = (size, count, more) => made({ size, count, shuffle: true, ...more });
const dealt = (type, count) =>
  parse(Array.from({ length: count }, (_, at) => `${type}#${at + 11}`).join("\n"));
const repeated = (puzzle, count) => new Array(count).fill(puzzle);
const topRow = Array.from({ length: 34 * 34 }, (_, cell) => (cell < 34 ? cell + 1 : null));

const transposed = drawn(34, 34, (row, col) => [col, row]);
const turned = drawn(34, 34, (row, col) => [col, 33 - row]);
const upsideDown = drawn(3, 34, (row, col) => [2 - row, col]);
const mirrored = drawn(2, 200, (row, col) => [row, 199 - col]);
const smallTurned = drawn(6, 6, (row, col) => [col, 5 - row]);
/** Every fourth ring is shifted by two cells. */
const once = rings(20, 20, 10, 4);
const shiftedTwice = { ...once, tiles: once.tiles.map((tile) => once.tiles[tile - 1]) };

const answersTo = (puzzles, options) => puzzles.map((puzzle, seed) => solve(puzzle, { ...options, seed }));
const sum = (numbers) => numbers.reduce((total, number) => total + number);
const movesFor = (puzzles, options) => sum(answersTo(puzzles, options).map(({ moves }) => moves.length));

it.each([
  ["transport, its steering and the beam", 22_000, shuffled(34, 2), { effort: 10 }],
  ["the endgame and the weights of thin boards", 3850, shuffled([2, 8], 100), { effort: 0 }],
  ["the beam on a whole board", 3090, shuffled(5, 100), { effort: 30 }],
  ["waypoints on the way", 17_000, [transposed], { effort: 10 }],
  ["waypoints anywhere", 23_000, [turned], { effort: 10 }],
  ["unwinding loops", 200, [rings(34, 34, 1)], { effort: 10 }],
  ["unwinding them first", 2110, repeated(upsideDown, 20), { effort: 0 }],
  ["cancelling moves", 1540, repeated(shiftedTwice, 6), { effort: 5 }],
  ["the tile-by-tile solver as a rival", 32_000, [mirrored], { effort: 0 }],
  ["patches", 366, repeated(rings(20, 20, 10, 3), 2), { effort: 300 }],
  ["the beam for light scrambles", 20, dealt("6x6n4m8", 2), { effort: 30 }],
  ["a start from the plain solver", 340, dealt("6x6n2o", 3), { effort: 50 }],
  ["the group search after it", 70, dealt("4x4n2o", 3), { effort: 30 }],
  ["bidirectional search", 38, dealt("4x4n3", 3), { effort: 150 }],
  ["the beam of pairs, set-up moves and insertion", 280, dealt("8x8n3", 2), { effort: 60 }],
  ["more commutators", 385, dealt("7x7n6", 1), { effort: 200 }],
  ["evening out the ways of equal tiles", 820, dealt("12x12n2rm20", 30), { effort: 0 }],
  ["clockwise patches", 190, shuffled([2, 12], 2, { clockwise: true }), { effort: 2000 }],
  [
    "the clockwise beam",
    105,
    made({ size: 6, count: 8, scramble: 12, rowsOnly: true, clockwise: true }),
    { effort: 30 },
  ],
  ["clockwise bidirectional search", 43, shuffled([3, 4], 3, { clockwise: true }), { effort: 4000 }],
  ["walking to a partial goal", 4000, shuffled(34, 3), { seconds: 0, target: topRow }],
  ["stopping at a partial goal", 2720, shuffled(34, 3), { effort: 5, target: topRow }],
])("gains by %s: at most %i moves", (_, most, puzzles, options) => {
  expect(movesFor(puzzles, options)).toBeLessThanOrEqual(most);
});

it("gains by symmetric search", { tags: ["long"] }, () => {
  expect(movesFor(repeated(smallTurned, 4), { effort: 10_619 })).toBeLessThanOrEqual(290);
});

const unproven = (puzzles, options) => answersTo(puzzles, options).filter(({ shortest }) => !shortest);

it("proves more boards with pattern databases", { tags: ["long"] }, () => {
  expect(unproven(shuffled([4, 5], 3), { effort: 5000, optimal: true })).toEqual([]);
});

it("proves more games with facings in the strips", { tags: ["long"] }, () => {
  expect(solve(dealt("4x4n2o", 8)[7], { effort: 3000, optimal: true, seed: 7 }).shortest).toBe(true);
});

it("proves more symmetric boards from fewer first moves", { tags: ["long"] }, () => {
  expect(unproven([drawn(3, 4, (row, col) => [2 - row, 3 - col])], { effort: 2500, optimal: true })).toEqual(
    [],
  );
});

it("gains by the three-cycles of blocks that share one cell", { tags: ["long"] }, () => {
  expect(movesFor(dealt("10x10n4", 3), { effort: 500 })).toBeLessThanOrEqual(890);
});

it("proves more short solutions with bidirectional search", () => {
  expect(unproven(dealt("7x7n2rm5", 10), { effort: 200 })).toEqual([]);
});

it("gains more from a helper that solves the inverse board than from one that tries again", {
  tags: ["long"],
}, () => {
  const lengthOf = (game, helper, seed) => {
    const task = { game, time: 315_000, optimal: false, helper };
    return chooseSolver(game).solve(task, workClock(), new Random(seed)).moves.length;
  };
  const lengths = dealt("6x6n4", 10).map((puzzle) => {
    const game = toGame(puzzle);
    const own = lengthOf(game, 0, 1);
    return { again: Math.min(own, lengthOf(game, 2, 2)), inverse: Math.min(own, lengthOf(game, 1, 2)) };
  });
  expect(sum(lengths.map(({ inverse }) => inverse))).toBeLessThan(
    0.99 * sum(lengths.map(({ again }) => again)),
  );
});
