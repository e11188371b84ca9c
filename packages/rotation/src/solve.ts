// The ways to solve. Each turns its puzzles into games, and runs one `Batch` of them.

import {
  type CommonBatchOptions,
  complete,
  completeInSlices,
  InputError,
  joinChunks,
  requireInteger,
  WallClock,
} from "@gridwright/io-core";
import { runOnThreads } from "#threads";
import { format } from "./formats/format.js";
import { parse } from "./formats/parse.js";
import { type Answer, type Solution, solution } from "./model/answer.js";
import type { Game } from "./model/game.js";
import { gameBound } from "./model/game-bounds.js";
import type { Moves } from "./model/moves.js";
import type { Puzzle, Target, Targets } from "./model/puzzle.js";
import { requireSolution } from "./model/replay.js";
import { isSolvable, obstacleOf } from "./model/solvability.js";
import { toGame, toGames } from "./model/to-game.js";
import { Batch, type BatchSetUp, type Progress } from "./schedule/batch.js";
import type { SearchOptions } from "./schedule/plan.js";
import { canUseManyThreads, chooseSolver } from "./solvers/choose.js";
import type { Outcome } from "./solvers/solver.js";

/** The work that threads would take as long to start as to do, in microseconds. */
const SMALL_WORK = 250_000;
/** The microseconds that it takes to end the threads and the process. */
const WIND_DOWN = 25_000;
const MAX_THREADS = 256;

/** Options for one board. */
export interface SolveOptions extends SearchOptions {
  /** The arrangement to reach, in place of reading order. */
  readonly target?: Target;
  /** Gets the first solution, and each shorter one. */
  readonly onImprove?: (best: Solution) => void;
}

/** Options for a batch. Once it is cancelled, a board that has no solution yet is solved the quickest way. */
export interface SolveAllOptions extends SearchOptions, CommonBatchOptions<Progress> {
  /** The most worker threads to start. There is never more than one for each core that the process may use. */
  readonly threads?: number;
  /** The arrangement to reach, in place of reading order: one for all the boards, or one for each. */
  readonly target?: Targets;
  /** A solution of each puzzle, to shorten. That of an unreachable board is ignored. */
  readonly solutions?: readonly Moves[];
}

/** What the command adds to a batch. `spent` is the microseconds of the budget that have gone already. */
export interface CommandHooks extends Pick<BatchSetUp, "printing" | "answersFirst" | "onNews"> {
  readonly spent?: number;
  readonly hasGivenUp?: () => boolean;
  /** The calling thread has only progress and signals to see to, which it can do between games. */
  readonly isCallerIdle?: boolean;
}

const given = (game: Game, moves: Moves): Outcome => ({
  moves: requireSolution(game, moves),
  lowerBound: gameBound(game),
});

function startingNow(): Pick<BatchSetUp, "chooseSolver" | "start"> & { timer: WallClock } {
  const timer = new WallClock();
  return { chooseSolver, timer, start: timer.now() };
}

function solveOne(puzzle: Puzzle, options: SolveOptions, knownFor: (game: Game) => Outcome[]): Answer {
  const game = toGame(puzzle, options.target);
  let fewest = Number.POSITIVE_INFINITY;
  const onNews = (_index: number, answer: Answer): void => {
    if (answer.status !== "solved" || answer.moves.length >= fewest) return;
    fewest = answer.moves.length;
    // The listener gets a copy, which it may change, or transfer to another thread.
    options.onImprove?.(solution(answer.moves.packed.slice(), answer.lowerBound));
  };
  const batch = new Batch([game], options, { ...startingNow(), known: knownFor(game), onNews });
  complete(batch.runHere());
  return batch.conclude()[0] as Answer;
}

/**
 * Finds a short solution on this thread. More time buys fewer moves, and a proven shortest one ends the search.
 * Throws an `InputError` for a bad puzzle or option.
 *
 * @example solve({ rows: 2, cols: 3, tiles: [5, 6, 2, 1, 4, 3] }, { seconds: 1 }).moves.length // 2
 */
export function solve(puzzle: Puzzle, options: SolveOptions = {}): Answer {
  return solveOne(puzzle, options, () => []);
}

/**
 * Returns a solution no longer than `moves`. Throws an `InputError` unless they solve the puzzle.
 *
 * @example shorten(puzzle, answer.moves, { effort: 100 })
 */
export function shorten(puzzle: Puzzle, moves: Moves, options: SolveOptions = {}): Solution {
  return solveOne(puzzle, options, (game) => [given(game, moves)]) as Solution;
}

/**
 * Contest input to contest output, on this thread. The boards share the time.
 * Throws an `InputError` if the text is bad, or if no moves can sort one of its boards.
 *
 * @example solveText("1\n2 3\n1 5 2\n4 6 3\n") // "1\n0 1 2\n\n"
 */
export function solveText(text: string, options: SearchOptions & { readonly target?: Targets } = {}): string {
  const setUp = { ...startingNow(), printing: 1 };
  const games = toGames(parse(text), options.target);
  const unreachable = games.findIndex((game) => !isSolvable(game));
  if (unreachable >= 0)
    throw new InputError(`no moves can sort this board: ${obstacleOf(games[unreachable])}`, {
      caseNumber: unreachable + 1,
    });
  const batch = new Batch(games, options, setUp);
  complete(batch.runHere());
  return joinChunks(format(batch.conclude() as Answer[]));
}

/**
 * Solves a batch, and gives the answers in order. In Node it runs on worker threads, which with few boards share a board.
 * Elsewhere it runs on the calling thread, and pauses between boards. Rejects with an `InputError` for a bad puzzle or option.
 *
 * @example await solveAll(parse(text), { seconds: 60, signal: controller.signal });
 */
export function solveAll(puzzles: readonly Puzzle[], options: SolveAllOptions = {}): Promise<Answer[]> {
  return solveForCommand(puzzles, options, {}) as Promise<Answer[]>;
}

/** `solveAll`, which leaves gaps among its answers once `hasGivenUp` says so. */
export async function solveForCommand(
  puzzles: readonly Puzzle[],
  options: SolveAllOptions,
  hooks: CommandHooks,
): Promise<(Answer | undefined)[]> {
  const { timer, start } = startingNow();
  const { threads = MAX_THREADS, solutions } = options;
  requireInteger("the number of threads", threads, 1, MAX_THREADS);
  const games = toGames(puzzles, options.target);
  if (solutions && solutions.length !== games.length)
    throw new InputError("expected one solution for each puzzle");
  const known = solutions?.map((moves, index) => {
    // Moves that solve the board are kept whatever the theory says of it.
    try {
      return given(games[index], moves);
    } catch (error) {
      if (isSolvable(games[index])) throw error;
      return undefined;
    }
  });
  const setUp = { ...hooks, chooseSolver, timer, known, start: start - (hooks.spent ?? 0) - WIND_DOWN };
  const batch = new Batch(games, options, setUp);
  const onReports = (): void => options.onProgress?.({ ...batch.progress });
  const work = batch.plan.workFrom(timer.now());
  // One worker only keeps the calling thread free, and takes a fifth of a second to start and to hand its moves over.
  const needsNoWorker = threads === 1 && hooks.isCallerIdle && batch.plan.hasShortTurns(work);
  if (runOnThreads && work > SMALL_WORK && !needsNoWorker) {
    const maxThreads = canUseManyThreads() ? threads : 1;
    await runOnThreads(batch, { ...hooks, maxThreads, isFixedWork: options.effort !== undefined, onReports });
  } else await completeInSlices(batch.runHere(), onReports, timer);
  return batch.conclude();
}
