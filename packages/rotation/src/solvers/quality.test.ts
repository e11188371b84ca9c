// How short the solutions are at a fixed effort. The figures repeat exactly, and each limit is about 1% above its own.
import { expect, it } from "vitest";
import { generate, parse, shorten, solve, summarize } from "../index.js";
import { sorts } from "../testing/naive.js";

it.each([
  ["contest boards at the least effort", { count: 100 }, 0, 1.587],
  ["contest boards", { count: 100 }, 10, 1.472],
  // Only at the least effort do the thin weights save more than a limit allows for.
  ["thin boards at the least effort", { size: [2, 30], shuffle: true, count: 30 }, 0, 1.333],
  ["thin upright boards at the least effort", { size: [34, 2], shuffle: true, count: 30 }, 0, 1.331],
  ["thin boards", { size: [2, 30], shuffle: true, count: 30 }, 10, 1.241],
  ["thin upright boards", { size: [20, 3], shuffle: true, count: 30 }, 10, 1.173],
  ["small boards", { size: 5, shuffle: true, count: 30 }, 100, 1.4],
  ["light scrambles", { size: 20, scramble: 150, count: 10 }, 30, 1.31],
  ["large boards", { size: 34, shuffle: true, count: 3 }, 30, 1.526],
])("keeps its quality on %s", (_, kind, effort, most) => {
  const puzzles = generate({ ...kind, seed: 2 });
  const lengths = puzzles.map((puzzle) => solve(puzzle, { effort }).moves.length);
  expect(summarize(puzzles, lengths).movesOverBound).toBeLessThan(most);
});

it("mends a local detour in a solution that no fresh attempt can match", { tags: ["long"] }, () => {
  const [puzzle] = generate({ size: 12, shuffle: true, seed: 4 });
  const good = [...solve(puzzle, { effort: 4000 }).moves];
  // Two overlapping blocks turned in turn come back to where they began, and no two of the moves cancel.
  const detour = Array.from({ length: 10 }, (_, index) => ({
    row: 5,
    col: 5 + (index % 2),
    clockwise: true,
  }));
  expect(solve(puzzle, { effort: 150 }).moves.length).toBeGreaterThan(good.length + detour.length);
  // The patches fall at random, and about one run in four has one on the detour.
  const runs = Array.from(
    { length: 20 },
    (_, seed) => shorten(puzzle, [...detour, ...good], { effort: 150, seed }).moves,
  );
  expect(runs.every((moves) => sorts(puzzle, moves))).toBe(true);
  expect(runs.filter((moves) => moves.length < good.length + detour.length / 2).length).toBeGreaterThan(2);
});

// One row for each way through the solvers of Twiddle's other modes. Each limit is about 2% above its figure.
it.each([
  ["4x4n2o", 6, 30, 129],
  ["4x4n3", 6, 30, 80],
  ["5x5n3", 6, 0, 351],
  ["5x5n3", 6, 60, 155],
  ["6x6n4", 4, 0, 818],
  ["6x6n4", 4, 150, 452],
  ["5x4n4o", 4, 50, 1293],
  ["8x8n3", 3, 100, 346],
  ["6x6n3m7", 6, 30, 42],
  ["5x5n2r", 6, 30, 119],
  ["6x6n2o", 4, 50, 405],
  ["12x12n2o", 16, 20, 8900],
  // The moves that turn tiles upright vary so much on a thin board that sixteen would be too few.
  ["2x20n2o", 64, 10, 9730],
  ["12x12n2r", 16, 20, 4037],
  ["10x10n2ro", 16, 20, 5292],
])(
  "keeps its quality on %s: %i boards at effort %i take at most %i moves",
  { tags: ["long"] },
  (type, count, effort, most) => {
    const puzzles = parse(Array.from({ length: count }, (_, index) => `${type}#${index + 1}`).join("\n"));
    const lengths = puzzles.map((puzzle) => solve(puzzle, { effort }).moves.length);
    expect(lengths.reduce((sum, length) => sum + length)).toBeLessThanOrEqual(most);
  },
);

function expectProofs(size, effort) {
  for (const puzzle of generate({ size, shuffle: true, count: 3 }))
    expect(solve(puzzle, { effort, optimal: true }).shortest).toBe(true);
}

it("proves shuffled 3×4 and 4×4 boards", () => {
  expectProofs([3, 4], 300);
  expectProofs([4, 4], 3000);
});

it("proves shuffled 4×5 boards", { tags: ["long"] }, () => expectProofs([4, 5], 30_000));
