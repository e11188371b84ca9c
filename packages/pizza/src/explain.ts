import type { Step } from "./logic/steps.js";
import { Walkthrough } from "./logic/walkthrough.js";
import type { Pattern } from "./pattern.js";
import { readBoard } from "./pieces.js";
import type { Puzzle } from "./puzzle.js";
import { type Conflict, findRating, type Rated } from "./rate.js";
import { type BatchOptions, runAll, runAllAsync, type SearchOptions, searching } from "./run.js";
import type { Search } from "./sat/solver.js";

/** The steps to the smallest board, or why there is none. */
export type Explanation =
  (Rated & { readonly steps: readonly Step[] }) | Conflict | { readonly status: "unknown" };

function* findExplanation(size: number, patterns: readonly Pattern[]): Search<Explanation> {
  const rating = yield* findRating(size, patterns);
  if (rating.status !== "solved") return rating;
  const walkthrough = new Walkthrough(size, patterns, readBoard(size, rating.board));
  while (yield* walkthrough.advance()) yield;
  return { ...rating, steps: walkthrough.steps };
}

/** How to solve the puzzle step by step, or which clues conflict. */
export function explain(puzzle: Puzzle, options: SearchOptions = {}): Explanation {
  return runAll(searching([puzzle], findExplanation), options)[0];
}

/** Explains a batch, sharing the time as `solveAll` does. */
export async function explainAll(
  puzzles: readonly Puzzle[],
  options: BatchOptions = {},
): Promise<Explanation[]> {
  return runAllAsync(searching(puzzles, findExplanation), options);
}
