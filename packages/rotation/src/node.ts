import { setImmediate as nextTurn } from "node:timers/promises";
import { InputError, requireInteger } from "@gridwright/io-core";
import { type Game, isPlain } from "./model/game.js";
import type { Moves } from "./model/moves.js";
import type { Answer, Puzzle, Targets } from "./model/puzzle.js";
import { requireSolution } from "./model/replay.js";
import { isSolvable } from "./model/solvability.js";
import { toGames } from "./model/to-game.js";
import { type Job, runBatch } from "./schedule/loop.js";
import type { Batch, SearchOptions } from "./schedule/plan.js";
import { type Progress, type Report, Results } from "./schedule/results.js";
import { planRounds } from "./schedule/rounds.js";
import { usefulThreads } from "./schedule/threads/cores.js";
import { runOnThreads } from "./schedule/threads/pool.js";
import { shareWork } from "./schedule/threads/shared-memory.js";
import { gameEffortTime, solverFor, withReasons } from "./schedule/variants.js";
import { latched, wallTime } from "./solvers/clock.js";

export type { Progress };

/** Work of up to this many microseconds is done on the calling thread: workers would take as long to start. */
const SMALL_WORK = 250_000;
/** How long the calling thread works before it lets timers and signals in. */
const SLICE = 20_000;
/** What ending the threads and the process takes. */
const WIND_DOWN = 25_000;
const MAX_THREADS = 256;

/** Options for a batch. */
export interface SolveAllOptions extends SearchOptions {
  /** The most worker threads to start. There is never more than one for each core that the process may use. */
  readonly threads?: number;
  /** Aborting resolves the promise with the best solutions so far. Unstarted boards are solved the quickest way. */
  readonly signal?: AbortSignal;
  /** Polled often. Once it returns true, the batch ends as if `signal` had been aborted. */
  readonly shouldStop?: () => boolean;
  /** The arrangement to reach, in place of reading order: one for all the boards, or one for each. */
  readonly target?: Targets;
  /** Where the budget starts, on the scale of `performance.now()`. By default, at the call. */
  readonly startedAt?: number;
  /** Leaves time in the budget to write the answers with `format` or with `formatJson`. */
  readonly output?: "text" | "json";
  /** A solution of each puzzle, to shorten. That of an unreachable board is ignored. */
  readonly solutions?: readonly Moves[];
  /** Called as answers come in and improve. */
  readonly onProgress?: (progress: Progress) => void;
}

/** Solves a batch on worker threads, and gives the answers in order. With few boards, threads share a board. */
export async function solveAll(puzzles: readonly Puzzle[], options: SolveAllOptions = {}): Promise<Answer[]> {
  const { threads = MAX_THREADS, startedAt = performance.now(), output, solutions } = options;
  requireInteger("the number of threads", threads, 1, MAX_THREADS);
  if (!Number.isFinite(Number(startedAt)))
    throw new InputError("expected startedAt as a time from performance.now()");
  const boards = toGames(puzzles, options.target);
  if (solutions && solutions.length !== boards.length)
    throw new InputError("expected one solution for each puzzle");
  const known = solutions?.map((moves, index) => startingPoint(boards[index], moves));
  const start = wallTime() - 1000 * (performance.now() - startedAt) - WIND_DOWN;
  const printing = output === "json" ? 12 : output === "text" ? 1 : 0;
  const shouldStop = latched(() => options.signal?.aborted === true || options.shouldStop?.() === true);
  const results = new Results(boards.length);
  const onReports = (reports: readonly Report[]): void => {
    for (const report of reports) results.add(report);
    options.onProgress?.(results.progress);
  };
  const isAllPlain = boards.every(isPlain);
  const jobFor = (index: number): Job => ({ board: boards[index], known: known?.[index], shouldStop });
  for (const batch of planRounds(boards, options, start, printing, () => results.isSettled || shouldStop())) {
    if (isSmall(batch, boards))
      await runHere(runBatch(batch, { solver: solverFor(isAllPlain), jobFor }), onReports);
    else
      await runOnThreads(
        shareWork(batch, Math.min(threads, usefulThreads()), boards, known),
        onReports,
        shouldStop,
      );
  }
  return withReasons(results.conclude(options.onWarning), boards);
}

/** Moves that solve the board are kept whatever the theory says of it. Others are ignored only if it is unreachable. */
function startingPoint(board: Game, moves: Moves): Uint32Array | undefined {
  try {
    return requireSolution(board, moves);
  } catch (error) {
    if (isSolvable(board)) throw error;
    return undefined;
  }
}

function isSmall({ schedule, deadline, effort }: Batch, boards: readonly Game[]): boolean {
  if (schedule.sizes[0] === 0 && (boards.length === 1 || boards.every(isPlain))) return true;
  if (effort !== undefined)
    return boards.reduce((sum, board) => sum + gameEffortTime(board, effort), 0) < SMALL_WORK;
  return deadline - wallTime() < SMALL_WORK && schedule.bounds[0] < SMALL_WORK;
}

async function runHere(
  reports: Iterable<Report>,
  onReports: (reports: readonly Report[]) => void,
): Promise<void> {
  let sliceEnd = wallTime() + SLICE;
  for (const report of reports) {
    onReports([report]);
    if (wallTime() < sliceEnd) continue;
    await nextTurn();
    sliceEnd = wallTime() + SLICE;
  }
}
