import { InputError, joinChunks } from "@gridwright/io-core";
import { planBatch, runJob, type SearchOptions } from "./batch/plan.js";
import { wallTime } from "./clock.js";
import { format } from "./format.js";
import { parse } from "./parse.js";
import { type Answer, type Puzzle, type Solution, toBoard } from "./puzzle.js";
import type { Board } from "./rules/board.js";
import type { Move } from "./rules/moves.js";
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
  return runJob(batch, { board, position: 0, threads: 1, known, shouldStop, onImprove });
}

/** Finds a short solution on this thread. More time buys fewer moves, and a proven shortest one ends the search. */
export function solve(puzzle: Puzzle, options: SolveOptions = {}): Answer {
  return solveBoard(toBoard(puzzle, options.target), options);
}

/** Returns a solution no longer than `moves`, which must solve the puzzle. */
export function shorten(puzzle: Puzzle, moves: Iterable<Move>, options: SolveOptions = {}): Solution {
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
  for (const [position, index] of batch.schedule.order.entries()) {
    answers[index] = runJob(batch, {
      board: boards[index],
      position,
      threads: 1,
      shouldStop: options.shouldStop,
    });
    if (answers[index].status === "impossible")
      throw new InputError("no moves can sort this board", { caseNumber: index + 1 });
  }
  return joinChunks(format(answers));
}
