import type { Pattern } from "./model/pattern.js";
import { readBoard } from "./model/pieces.js";
import type { Puzzle } from "./model/puzzle.js";
import { type Conflict, findRating, type Rated } from "./rate.js";
import type { Step } from "./solvers/logic/steps.js";
import { Walkthrough } from "./solvers/logic/walkthrough.js";
import type { Pausable } from "./solvers/pausable.js";
import { type BatchOptions, runAll, runAllAsync, type SearchOptions, searching } from "./solvers/schedule.js";

/** The steps to the smallest board, or why there is none. */
export type Explanation =
  (Rated & { readonly steps: readonly Step[] }) | Conflict | { readonly status: "unknown" };

function* findExplanation(size: number, patterns: readonly Pattern[]): Pausable<Explanation> {
  const rating = yield* findRating(size, patterns);
  if (rating.status !== "solved") return rating;
  const walkthrough = new Walkthrough(size, patterns, readBoard(size, rating.board));
  while (yield* walkthrough.advance()) yield;
  return { ...rating, steps: walkthrough.steps };
}

/**
 * How to solve the puzzle step by step, or which clues conflict. Throws an `InputError` for a bad puzzle or option.
 *
 * @example formatExplanation(puzzle, explain(puzzle))
 */
export function explain(puzzle: Puzzle, options: SearchOptions = {}): Explanation {
  return runAll(searching([puzzle], findExplanation), options)[0];
}

/**
 * Explains a batch, sharing the time as `solveAll` does. Rejects with an `InputError` for a bad puzzle or option.
 *
 * @example await explainAll(parse(text), { seconds: 5 })
 */
export async function explainAll(
  puzzles: readonly Puzzle[],
  options: BatchOptions = {},
): Promise<Explanation[]> {
  return runAllAsync(searching(puzzles, findExplanation), options);
}
