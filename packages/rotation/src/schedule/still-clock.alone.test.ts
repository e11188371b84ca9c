// Cloudflare Workers hold the clock still during a call. Budgets then go by work, so these tests repeat.
import { describe, expect, it, vi } from "vitest";
import {
  checkText,
  formatInput,
  generate,
  parse,
  parseAnswers,
  shorten,
  solve,
  solveText,
  summarize,
} from "../index.js";
import { solveQuickly } from "../quick.js";
import { solves } from "../testing/naive-twiddle.js";

vi.spyOn(performance, "now").mockReturnValue(7);

/** Fails a search that would never end, where a timeout could not. */
function watchdog() {
  let polls = 0;
  return () => {
    if (++polls > 3e6) throw new Error("the budget never ran out");
    return false;
  };
}

it.each(["8x8n2#1", "34x34n2#1", "5x5n3#1", "5x5n2o#1", "9x9n2r#1"])(
  "ends the search of %s, with a proof asked for or not, and gains by its time",
  { tags: ["long"] },
  (id) => {
    const [puzzle] = parse(id);
    const hasty = solve(puzzle, { seconds: 0 }).moves;
    for (const { moves } of [
      solve(puzzle, { seconds: 0.2, shouldStop: watchdog() }),
      solve(puzzle, { seconds: 0.2, optimal: true, shouldStop: watchdog() }),
      shorten(puzzle, hasty, { seconds: 0.2, shouldStop: watchdog() }),
    ])
      expect([solves(puzzle, moves), moves.length < hasty.length]).toEqual([true, true]);
  },
);

it("ends a batch", () => {
  const puzzles = generate({ count: 20 });
  const input = formatInput(puzzles);
  expect(checkText(input, solveText(input, { seconds: 0.3, shouldStop: watchdog() })).ok).toBe(true);
  expect(solveQuickly(puzzles, { seconds: 0.3 })).toHaveLength(20);
});

it.each([
  ["5x5n3", 35],
  ["8x8n2r", 105],
  ["8x8n2", 132],
])("starves no board of a batch of %s, first or last", { tags: ["long"] }, (type, most) => {
  const input = Array.from({ length: 8 }, (_, seed) => `${type}#${seed}`).join("\n");
  const answers = parseAnswers(parse(input), solveText(input, { seconds: 1, shouldStop: watchdog() }));
  const lengths = answers.map(({ moves }) => moves.length);
  expect(Math.max(...lengths)).toBeLessThan(most);
});

describe("a fifth of the contest's file", () => {
  const puzzles = generate({ count: 1000, seed: 2 });
  const scrambles = puzzles.map(({ scramble }) => scramble);
  const summaryAt = (seconds, more) => {
    const lengths = solveQuickly(puzzles, { seconds, ...more }).map(({ moves }) => moves.length);
    const { movesOverBound, score, ceiling } = summarize(puzzles, lengths, scrambles);
    return { movesOverBound, score: score / ceiling };
  };

  it("gains from each step of time, and serves its small boards first", { tags: ["long"] }, () => {
    const curve = [0, 0.1, 0.2, 0.3, 0.4, 0.6, 1].map((seconds) => summaryAt(seconds));
    for (const [index, { movesOverBound }] of curve.slice(1).entries())
      expect(movesOverBound).toBeLessThan(curve[index].movesOverBound);
    expect(curve[1].score).toBeGreaterThan(0.75 * curve.at(-1).score);
    expect(curve.at(-2).movesOverBound).toBeLessThan(1.68);
  });

  it("counts the time that is used elsewhere against its budget", () => {
    expect(summaryAt(10, { secondsElsewhere: () => 10 })).toEqual(summaryAt(0));
  });
});
