import { InputError, joinChunks } from "@gridwright/io-core";
import { runBatch } from "./batch/loop.js";
import { planBatch, type SearchOptions } from "./batch/plan.js";
import { wallTime } from "./clock.js";
import { format } from "./format.js";
import { search } from "./improve/anytime.js";
import { parse } from "./parse.js";
import { type Answer, type Puzzle, type Solution, toBoard } from "./puzzle.js";
import type { Board } from "./rules/board.js";
import type { Moves } from "./rules/moves.js";
import { requireSolution } from "./rules/replay.js";

/** Options for one board. */
export interface SolveOptions extends SearchOptions {
  /** The arrangement to reach, in place of reading order. */
  readonly target?: readonly number[];
  /** Polled often. Once it returns true, the best solution so far is returned. */
  readonly shouldStop?: () => boolean;
  /** Gets the first solution, and each shorter one. */
  readonly onImprove?: (best: Solution) => void;
}

function solveBoard(board: Board, options: SolveOptions, known?: Uint32Array): Answer {
  const { shouldStop, onImprove } = options;
  const batch = planBatch([board], options, wallTime(), 0);
  const [[, answer]] = runBatch(batch, { search, jobFor: () => ({ board, known, shouldStop, onImprove }) });
  return answer;
}

/** Finds a short solution on this thread. More time buys fewer moves, and a proven shortest one ends the search. */
export function solve(puzzle: Puzzle, options: SolveOptions = {}): Answer {
  return solveBoard(toBoard(puzzle, options.target), options);
}

/** Returns a solution no longer than `moves`, which must solve the puzzle. */
export function shorten(puzzle: Puzzle, moves: Moves, options: SolveOptions = {}): Solution {
  const board = toBoard(puzzle, options.target);
  return solveBoard(board, options, requireSolution(board, moves)) as Solution;
}

/** Contest input to contest output, on this thread. The boards share the time. Throws if one is unreachable. */
export function solveText(
  text: string,
  options: SearchOptions & Pick<SolveOptions, "shouldStop"> = {},
): string {
  const start = wallTime();
  const boards = parse(text).map((puzzle) => toBoard(puzzle));
  const batch = planBatch(boards, options, start, 1);
  const answers: Answer[] = new Array(boards.length);
  const jobFor = (index: number) => ({ board: boards[index], shouldStop: options.shouldStop });
  for (const [index, answer] of runBatch(batch, { search, jobFor })) {
    answers[index] = answer;
    if (answer.status === "impossible")
      throw new InputError("no moves can sort this board", { caseNumber: index + 1 });
  }
  return joinChunks(format(answers));
}
