import { InputError, joinChunks } from "@gridwright/io-core";
import { format } from "./formats/format.js";
import { parse } from "./formats/parse.js";
import { type Game, isPlain } from "./model/game.js";
import type { Moves } from "./model/moves.js";
import { type Answer, type Puzzle, type Solution, solution, type Targets } from "./model/puzzle.js";
import { requireSolution } from "./model/replay.js";
import { isSolvable } from "./model/solvability.js";
import { toGame, toGames } from "./model/to-game.js";
import { type Job, runBatch } from "./schedule/loop.js";
import type { SearchOptions } from "./schedule/plan.js";
import { Results } from "./schedule/results.js";
import { planRounds } from "./schedule/rounds.js";
import { solverFor, withReasons } from "./schedule/variants.js";
import { latched, wallTime } from "./solvers/clock.js";
import type { Outcome } from "./solvers/solver.js";

/** Options for one board. */
export interface SolveOptions extends SearchOptions {
  /** The arrangement to reach, in place of reading order. */
  readonly target?: readonly number[];
  /** Polled often. Once it returns true, the best solution so far is returned. */
  readonly shouldStop?: () => boolean;
  /** Gets the first solution, and each shorter one. */
  readonly onImprove?: (best: Solution) => void;
}

function solveBoards(
  boards: readonly Game[],
  options: SearchOptions & Pick<SolveOptions, "shouldStop">,
  start: number,
  printing: number,
  job?: Partial<Job>,
): Answer[] {
  const shouldStop = latched(options.shouldStop);
  const results = new Results(boards.length);
  const isAllPlain = boards.every(isPlain);
  const jobFor = (index: number): Job => ({ ...job, board: boards[index], shouldStop });
  for (const batch of planRounds(boards, options, start, printing, () => results.isSettled || shouldStop())) {
    for (const report of runBatch(batch, { solver: solverFor(isAllPlain), jobFor })) results.add(report);
  }
  return withReasons(results.conclude(options.onWarning), boards);
}

function solveBoard(board: Game, options: SolveOptions, known?: Uint32Array): Answer {
  let fewest = Number.POSITIVE_INFINITY;
  // A risen bound is no news here, and nor are the first solutions of a later round.
  const onImprove = (best: Outcome): void => {
    if (best.moves.length >= fewest) return;
    fewest = best.moves.length;
    // The listener gets a copy, which it may change, or transfer to another thread.
    options.onImprove?.(solution(best.moves.slice(), best.lowerBound));
  };
  return solveBoards([board], options, wallTime(), 0, { known, onImprove })[0];
}

/** Finds a short solution on this thread. More time buys fewer moves, and a proven shortest one ends the search. */
export function solve(puzzle: Puzzle, options: SolveOptions = {}): Answer {
  return solveBoard(toGame(puzzle, options.target), options);
}

/** Returns a solution no longer than `moves`, which must solve the puzzle. */
export function shorten(puzzle: Puzzle, moves: Moves, options: SolveOptions = {}): Solution {
  const board = toGame(puzzle, options.target);
  return solveBoard(board, options, requireSolution(board, moves)) as Solution;
}

/** Contest input to contest output, on this thread. The boards share the time. Throws if one is unreachable. */
export function solveText(
  text: string,
  options: SearchOptions & Pick<SolveOptions, "shouldStop"> & { readonly target?: Targets } = {},
): string {
  const start = wallTime();
  const boards = toGames(parse(text), options.target);
  const unreachable = boards.findIndex((board) => !isSolvable(board));
  if (unreachable >= 0) throw new InputError("no moves can sort this board", { caseNumber: unreachable + 1 });
  return joinChunks(format(solveBoards(boards, options, start, 1)));
}
