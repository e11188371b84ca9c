import { joinChunks } from "@gridwright/io-core";
import { format } from "./formats/format.js";
import { parseLazily } from "./formats/parse.js";
import type { Pattern } from "./model/pattern.js";
import { toBoard } from "./model/pieces.js";
import { type Answer, CONTEST_MAX_SIZE, type Puzzle } from "./model/puzzle.js";
import type { Pausable } from "./solvers/pausable.js";
import {
  type BatchOptions,
  type PendingCases,
  runAll,
  runAllAsync,
  type SearchOptions,
  searching,
} from "./solvers/schedule.js";
import { smallestByBacktracking } from "./solvers/search/backtrack.js";
import { countingEncoding } from "./solvers/search/neighbours.js";
import { smallestBoard } from "./solvers/search/smallest.js";

/** In a batch of more cases than this, equal answers are one object. A million 2×2 cases have 25 between them. */
const MANY_CASES = 10_000;

function solving(puzzles: readonly Puzzle[]): PendingCases<Answer> {
  const shared = new Map<string, Answer>();
  const answerOf = (size: number, pieces: number[] | undefined): Answer => {
    const key = puzzles.length > MANY_CASES ? String(pieces) : "";
    const answer: Answer =
      shared.get(key) ??
      (pieces ? { status: "solved", board: toBoard(size, pieces) } : { status: "impossible" });
    if (key) shared.set(key, answer);
    return answer;
  };
  // One generator for the batch: V8 gives each new one a prototype, which only a full collection frees.
  function* search(size: number, patterns: readonly Pattern[]): Pausable<Answer> {
    if (size <= CONTEST_MAX_SIZE) return answerOf(size, smallestByBacktracking(size, patterns));
    return answerOf(size, yield* smallestBoard(countingEncoding(size, patterns)));
  }
  return searching(puzzles, search);
}

/**
 * The smallest board that meets every clue, proven so. Throws an `InputError` for a bad puzzle or option.
 *
 * @example solve({ size: 2, clues: [] }).board // [["Aa", "Ab"], ["Ba", "Bb"]]
 */
export function solve(puzzle: Puzzle, options: SearchOptions = {}): Answer {
  return runAll(solving([puzzle]), options)[0];
}

/**
 * Solves a batch without blocking the thread for long. A hard case does not starve the others. Rejects with an
 * `InputError` for a bad puzzle or option.
 *
 * @example await solveAll(parse(text), { seconds: 60, signal: controller.signal })
 */
export async function solveAll(puzzles: readonly Puzzle[], options: BatchOptions = {}): Promise<Answer[]> {
  return runAllAsync(solving(puzzles), options);
}

/**
 * Contest input or cards to contest output. Throws if the time runs out. Bad text throws an `InputError`.
 *
 * @example solveText("1\n1 0\n")
 */
export function solveText(text: string, options: SearchOptions = {}): string {
  const answers = runAll(solving(parseLazily(text)), options);
  const unknown = answers.findIndex((answer) => answer.status === "unknown");
  if (unknown >= 0) throw new Error(`case ${unknown + 1}: the search was stopped before it had an answer`);
  return joinChunks(format(answers));
}
