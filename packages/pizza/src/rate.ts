import type { Pattern } from "./model/pattern.js";
import { toBoard } from "./model/pieces.js";
import type { Board, Puzzle } from "./model/puzzle.js";
import { type Difficulty, grade } from "./solvers/logic/grade.js";
import type { Pausable } from "./solvers/pausable.js";
import { type BatchOptions, runAll, runAllAsync, type SearchOptions, searching } from "./solvers/schedule.js";
import { countingEncoding } from "./solvers/search/neighbours.js";
import { hasRival, smallestBoard } from "./solvers/search/smallest.js";
import { smallestConflict } from "./solvers/search/smallest-conflict.js";

/** `conflict` holds indexes of clues that cannot all be met, and from which none can be dropped. They are as few as can be found quickly. */
export interface Conflict {
  readonly status: "impossible";
  readonly conflict: readonly number[];
}

/** The smallest board. Only a puzzle that has no other gets a difficulty. */
export interface Rated {
  readonly status: "solved";
  readonly board: Board;
  readonly unique: boolean;
  readonly difficulty?: Difficulty;
}

/** What a setter wants to know: whether there are no, one or many solutions, and how hard the one is to find. */
export type Rating = Rated | Conflict | { readonly status: "unknown" };

export function* findConflict(size: number, patterns: readonly Pattern[]): Pausable<Conflict> {
  return { status: "impossible", conflict: yield* smallestConflict(size, patterns) };
}

export function* findRating(size: number, patterns: readonly Pattern[]): Pausable<Rated | Conflict> {
  const solution = yield* smallestBoard(countingEncoding(size, patterns));
  if (!solution) return yield* findConflict(size, patterns);
  const solved = { status: "solved", board: toBoard(size, solution) } as const;
  if (yield* hasRival(countingEncoding(size, patterns), solution)) return { ...solved, unique: false };
  return { ...solved, unique: true, difficulty: yield* grade(size, patterns, solution) };
}

/**
 * Solves and grades a puzzle, in much less time than `explain` takes. Throws an `InputError` for a bad puzzle or
 * option.
 *
 * @example rate({ size: 2, clues: [] }).unique // false
 */
export function rate(puzzle: Puzzle, options: SearchOptions = {}): Rating {
  return runAll(searching([puzzle], findRating), options)[0];
}

/**
 * Rates a batch, sharing the time as `solveAll` does. Rejects with an `InputError` for a bad puzzle or option.
 *
 * @example await rateAll(parse(text), { seconds: 5 })
 */
export async function rateAll(puzzles: readonly Puzzle[], options: BatchOptions = {}): Promise<Rating[]> {
  return runAllAsync(searching(puzzles, findRating), options);
}
