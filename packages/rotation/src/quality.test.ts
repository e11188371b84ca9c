// How short the solutions are at a fixed effort. The figures repeat exactly, and each limit is about 1% above its own.
import { expect, it } from "vitest";
import { generate, shorten, solve, summarize } from "./index.js";
import { sorts } from "./testing/naive.js";

it.each([
  ["contest boards at the least effort", { count: 100 }, 0, 1.635],
  ["contest boards", { count: 100 }, 10, 1.5],
  // Only at the least effort do the thin weights save more than a limit allows for.
  ["thin boards at the least effort", { size: [2, 30], shuffle: true, count: 30 }, 0, 1.435],
  ["thin upright boards at the least effort", { size: [34, 2], shuffle: true, count: 30 }, 0, 1.405],
  ["thin boards", { size: [2, 30], shuffle: true, count: 30 }, 10, 1.26],
  ["thin upright boards", { size: [20, 3], shuffle: true, count: 30 }, 10, 1.19],
  ["small boards", { size: 5, shuffle: true, count: 30 }, 100, 1.4],
  ["light scrambles", { size: 20, scramble: 150, count: 10 }, 30, 1.34],
  ["large boards", { size: 34, shuffle: true, count: 3 }, 30, 1.545],
])("keeps its quality on %s", (_, kind, effort, most) => {
  const puzzles = generate({ ...kind, seed: 2 });
  const lengths = puzzles.map((puzzle) => solve(puzzle, { effort }).moves.length);
  expect(summarize(puzzles, lengths).movesOverBound).toBeLessThan(most);
});

it("mends a local detour in a solution that no fresh attempt can match", () => {
  const [puzzle] = generate({ size: 12, shuffle: true });
  const good = [...solve(puzzle, { effort: 4000 }).moves];
  // Two overlapping blocks turned in turn come back to where they began, and no two of the moves cancel.
  const detour = Array.from({ length: 10 }, (_, index) => ({
    row: 5,
    col: 5 + (index % 2),
    clockwise: true,
  }));
  expect(solve(puzzle, { effort: 150 }).moves.length).toBeGreaterThan(good.length + detour.length);
  // The patches fall at random, and not every run has one on the detour.
  const runs = [1, 2, 3, 4, 5, 6].map(
    (seed) => shorten(puzzle, [...detour, ...good], { effort: 150, seed }).moves,
  );
  expect(runs.every((moves) => sorts(puzzle, moves))).toBe(true);
  expect(Math.min(...runs.map((moves) => moves.length))).toBeLessThan(good.length + detour.length / 2);
});
