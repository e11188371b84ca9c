import { joinChunks } from "@gridwright/io-core";
import { format } from "./format.js";
import { parseLazily } from "./parse.js";
import type { Pattern } from "./pattern.js";
import { toBoard } from "./pieces.js";
import { type Answer, CONTEST_MAX_SIZE, type Puzzle } from "./puzzle.js";
import { type Batch, type BatchOptions, runAll, runAllAsync, type SearchOptions, searching } from "./run.js";
import type { Search } from "./sat/solver.js";
import { smallestByBacktracking } from "./search/backtrack.js";
import { countingModel } from "./search/neighbours.js";
import { smallestBoard } from "./search/smallest.js";

/** In a batch of more cases than this, equal answers are one object. A million 2×2 cases have 25 between them. */
const MANY_CASES = 10_000;

function solving(puzzles: readonly Puzzle[]): Batch<Answer> {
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
  function* search(size: number, patterns: readonly Pattern[]): Search<Answer> {
    if (size <= CONTEST_MAX_SIZE) return answerOf(size, smallestByBacktracking(size, patterns));
    return answerOf(size, yield* smallestBoard(countingModel(size, patterns)));
  }
  return searching(puzzles, search);
}

/** The smallest board that meets every clue, proven so. */
export function solve(puzzle: Puzzle, options: SearchOptions = {}): Answer {
  return runAll(solving([puzzle]), options)[0];
}

/** Solves a batch without blocking the thread for long. A hard case does not starve the others. */
export async function solveAll(puzzles: readonly Puzzle[], options: BatchOptions = {}): Promise<Answer[]> {
  return runAllAsync(solving(puzzles), options);
}

/** Contest input or cards to contest output. Throws if the time runs out. */
export function solveText(text: string, options: SearchOptions = {}): string {
  const answers = runAll(solving(parseLazily(text)), options);
  const unknown = answers.findIndex((answer) => answer.status === "unknown");
  if (unknown >= 0) throw new Error(`case ${unknown + 1}: the search was stopped before it had an answer`);
  return joinChunks(format(answers));
}
