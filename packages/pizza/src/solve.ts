import { joinChunks } from "@gridwright/io-core";
import { format } from "./format.js";
import { parse } from "./parse.js";
import { compile } from "./pattern.js";
import { toBoard } from "./pieces.js";
import { type Answer, CONTEST_MAX_SIZE, type Puzzle } from "./puzzle.js";
import { type BatchOptions, runAll, runAllAsync, type SearchOptions, type Task } from "./run.js";
import { smallestByBacktracking } from "./search/backtrack.js";
import { modelOf } from "./search/model.js";
import { smallestBoard } from "./search/smallest.js";

function solving(puzzle: Puzzle): Task<Answer> {
  const patterns = compile(puzzle);
  return {
    *search() {
      const { size } = puzzle;
      const pieces =
        size <= CONTEST_MAX_SIZE
          ? smallestByBacktracking(size, patterns)
          : yield* smallestBoard(modelOf(size, patterns));
      return pieces ? { status: "solved", board: toBoard(size, pieces) } : { status: "impossible" };
    },
    unfinished: () => ({ status: "unknown" }),
  };
}

/** The smallest board that meets every clue, proven so. */
export function solve(puzzle: Puzzle, options: SearchOptions = {}): Answer {
  return runAll([solving(puzzle)], options)[0];
}

/** Solves a batch without blocking the thread for long. A hard case does not starve the others. */
export async function solveAll(puzzles: readonly Puzzle[], options: BatchOptions = {}): Promise<Answer[]> {
  return runAllAsync(puzzles.map(solving), options);
}

/** Contest input to contest output. Throws if the time runs out. */
export function solveText(text: string, options: SearchOptions = {}): string {
  const answers = runAll(parse(text).map(solving), options);
  const unknown = answers.findIndex((answer) => answer.status === "unknown");
  if (unknown >= 0) throw new Error(`case ${unknown + 1}: the search was stopped before it had an answer`);
  return joinChunks(format(answers));
}
