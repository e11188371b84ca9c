// Good answers on a bad day: a late start, any number of threads, a proof on top, no time at all.
import { expect, it } from "vitest";
import { formatInput, generate, solve, solveText } from "../index.js";
import { solveAll } from "../node.js";
import { solveQuickly } from "../quick.js";
import { reversed, sorts } from "../testing/naive.js";
import { solveOnThreads } from "../testing/threads.js";

const shuffled = (size, count = 1) => generate({ size, count, shuffle: true });
const late = { seconds: 1e-9 };

it.each([
  [4, 22],
  [8, 160],
  [34, 12_000],
])("searches a board of %i a side though its time was up before it began", async (size, most) => {
  const warnings = [];
  const onWarning = (message) => message.includes("overran") || warnings.push(message);
  const [puzzle] = shuffled(size);
  const options = { seconds: 1e-9, onWarning };
  for (const { moves } of [
    ...(await solveAll([puzzle], { ...late, onWarning })),
    solve(puzzle, options),
    ...solveQuickly([puzzle], options),
  ]) {
    expect(sorts(puzzle, moves)).toBe(true);
    expect(moves.length).toBeLessThanOrEqual(most);
  }
  expect(warnings).toEqual([]);
});

it("says how many boards were left to the tile-by-tile solver", async () => {
  const puzzles = [...shuffled(30, 40), ...shuffled(3, 5)];
  const warnings = [];
  const onWarning = (message) => message.includes("overran") || warnings.push(message);
  await solveAll(puzzles, { ...late, onWarning });
  solveQuickly(puzzles, { seconds: 0, onWarning });
  solveText(formatInput(puzzles), { seconds: 0, onWarning });
  solveText(formatInput(puzzles), { effort: 0, onWarning });
  expect(warnings).toEqual(new Array(3).fill(expect.stringMatching(/tile-by-tile.*\b40 boards/)));
});

it("gives at one effort the library's own moves, on any number of threads", async () => {
  const puzzles = generate({ size: 4, scramble: 12, count: 12 });
  const alone = puzzles.map((puzzle) => solve(puzzle, { effort: 200 }));
  for (const threads of [1, 2, 7])
    expect(await solveOnThreads(puzzles, { effort: 200, threads })).toEqual(alone);
});

it.each([
  [reversed(4), 5000],
  [shuffled(7)[0], 500],
])("never pays for a proof in moves", { tags: ["long"] }, (puzzle, effort) => {
  const [plain, proving] = [false, true].map((optimal) => solve(puzzle, { effort, optimal }));
  expect(proving.moves.length).toBeLessThanOrEqual(plain.moves.length);
  expect(proving.lowerBound).toBeGreaterThanOrEqual(plain.lowerBound);
});

it("proves one board on threads, and reports its bound as it rises", { tags: ["long"] }, async () => {
  const puzzle = shuffled([4, 5], 8).at(-1);
  const seen = [];
  const [answer] = await solveOnThreads([puzzle], {
    optimal: true,
    onProgress: (progress) => seen.push(progress),
  });
  const { length } = solve(puzzle, { optimal: true, effort: 1e6 }).moves;
  expect([answer.moves.length, answer.shortest, sorts(puzzle, answer.moves)]).toEqual([length, true, true]);
  expect(seen.at(-1)).toEqual({ finished: 1, moves: length, lowerBound: length });
  expect(seen.find(({ moves }) => moves > 0).lowerBound).toBeLessThan(length);
});
