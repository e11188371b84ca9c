// Boards that are a few moves from solved, in the modes where the other solvers would miss that by far.
import { expect, it } from "vitest";
import { generate, parse, solve } from "../../../index.js";
import { toGame } from "../../../model/to-game.js";
import { solves } from "../../../testing/naive-twiddle.js";
import { workClock } from "../../clock.js";
import { ScrambleBeam } from "./scramble-beam.js";

it.each([
  ["6x6n4m10#1", 10],
  ["10x10n7m6#2", 6],
  ["10x10n7m8#1", 8],
  ["10x10n3m10#1", 10],
  ["8x8n2rm10#1", 10],
  ["8x8n5om8#1", 8],
  ["40x40n2rom12#1", 12],
])("solves %s in at most %i moves", (seed, most) => {
  const [puzzle] = parse(seed);
  const { moves } = solve(puzzle, { effort: 100 });
  expect(solves(puzzle, moves)).toBe(true);
  expect(moves.length).toBeLessThanOrEqual(most);
});

it.each([
  ["7x7n2rm3#2", 3],
  [`8x8n2:${"2,".repeat(63)}1`, 14],
])("lets equal tiles take any of their homes in %s, and proves %i moves", (id, fewest) => {
  const [puzzle] = parse(id);
  const { moves, shortest } = solve(puzzle, { effort: 100 });
  expect([solves(puzzle, moves), moves.length, shortest]).toEqual([true, fewest, true]);
});

it("makes no light scramble harder by making its tiles equal", () => {
  for (const puzzle of generate({ size: 9, scramble: 8, count: 20, seed: 3 })) {
    const rowsOnly = { ...puzzle, tiles: puzzle.tiles.map((tile) => Math.ceil(tile / 9)), repeats: true };
    const [distinct, equal] = [puzzle, rowsOnly].map((one) => solve(one, { effort: 30 }).moves.length);
    expect(equal).toBeLessThanOrEqual(distinct);
  }
});

it("tells most light scrambles from shuffles, so that a shuffle loses little time to it", () => {
  const countLight = (options) =>
    generate({ size: 10, block: 4, count: 20, ...options }).filter(
      (puzzle) => new ScrambleBeam(toGame(puzzle), workClock()).looksLight,
    ).length;
  expect(countLight({ scramble: 10 })).toBe(20);
  expect(countLight({ shuffle: true })).toBeLessThan(3);
});
