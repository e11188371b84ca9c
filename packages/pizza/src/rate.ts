import { type Difficulty, grade } from "./logic/grade.js";
import type { Pattern } from "./pattern.js";
import { toBoard } from "./pieces.js";
import type { Board, Puzzle } from "./puzzle.js";
import { type BatchOptions, runAll, runAllAsync, type SearchOptions, searching } from "./run.js";
import type { Search } from "./sat/solver.js";
import { minimalConflict } from "./search/conflict.js";
import { countingModel, switchedModel } from "./search/neighbours.js";
import { hasRival, smallestBoard } from "./search/smallest.js";

/** `conflict` holds indexes of clues that cannot all be met, and from which none can be dropped. */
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

export function* findConflict(size: number, patterns: readonly Pattern[]): Search<Conflict> {
  const { model, switches } = switchedModel(size, patterns);
  const conflict = yield* minimalConflict(model.solver, switches);
  return { status: "impossible", conflict: conflict.map((isOn) => switches.indexOf(isOn)) };
}

export function* findRating(size: number, patterns: readonly Pattern[]): Search<Rated | Conflict> {
  const solution = yield* smallestBoard(countingModel(size, patterns));
  if (!solution) return yield* findConflict(size, patterns);
  const solved = { status: "solved", board: toBoard(size, solution) } as const;
  if (yield* hasRival(countingModel(size, patterns), solution)) return { ...solved, unique: false };
  return { ...solved, unique: true, difficulty: yield* grade(size, patterns, solution) };
}

/** Solves and grades a puzzle, in much less time than `explain` takes. */
export function rate(puzzle: Puzzle, options: SearchOptions = {}): Rating {
  return runAll(searching([puzzle], findRating), options)[0];
}

/** Rates a batch, sharing the time as `solveAll` does. */
export async function rateAll(puzzles: readonly Puzzle[], options: BatchOptions = {}): Promise<Rating[]> {
  return runAllAsync(searching(puzzles, findRating), options);
}
