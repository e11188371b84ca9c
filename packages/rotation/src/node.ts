import { availableParallelism } from "node:os";
import { setImmediate as nextTurn } from "node:timers/promises";
import { Worker } from "node:worker_threads";
import { InputError, requireInteger } from "@gridwright/io-core";
import { type Job, runBatch } from "./batch/loop.js";
import { type Batch, planBatch, type SearchOptions } from "./batch/plan.js";
import { effortTime } from "./batch/schedule.js";
import {
  PROVEN,
  type Report,
  type SharedWork,
  STOP,
  shareBoards,
  sharedInts,
  shareLists,
  toReport,
} from "./batch/shared-work.js";
import { wallTime } from "./clock.js";
import { search } from "./improve/anytime.js";
import { type Answer, type Puzzle, solution, toBoard } from "./puzzle.js";
import type { Board } from "./rules/board.js";
import type { Moves } from "./rules/moves.js";
import { isReachable } from "./rules/reach.js";
import { requireSolution } from "./rules/replay.js";

/** Work of up to this many microseconds is done on the calling thread: workers would take as long to start. */
const SMALL_WORK = 250_000;
/** How long the calling thread works before it lets timers and signals in. */
const SLICE = 20_000;
/** What ending the threads and the process takes. */
const WIND_DOWN = 25_000;

/** How far a batch has got. */
export interface Progress {
  /** Boards whose search has ended. */
  readonly finished: number;
  /** The moves of all the best solutions so far. */
  readonly moves: number;
}

/** Options for a batch. */
export interface SolveAllOptions extends SearchOptions {
  /** The most worker threads to start. By default, one for each core. */
  readonly threads?: number;
  /** Aborting resolves the promise with the best solutions so far. Unstarted boards are solved the quickest way. */
  readonly signal?: AbortSignal;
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
  const { threads = availableParallelism(), startedAt = performance.now(), output, solutions } = options;
  requireInteger("the number of threads", threads, 1, 256);
  const boards = puzzles.map((puzzle) => toBoard(puzzle));
  if (solutions && solutions.length !== boards.length)
    throw new InputError("expected one solution for each puzzle");
  const known = solutions?.map((moves, index) =>
    isReachable(boards[index]) ? requireSolution(boards[index], moves) : new Uint32Array(0),
  );
  const start = wallTime() - 1000 * (performance.now() - startedAt) - WIND_DOWN;
  const batch = planBatch(boards, options, start, output === "json" ? 12 : output === "text" ? 1 : 0);
  const results = new Results(boards.length, options.onProgress);
  if (isSmall(batch, boards)) await workHere(batch, boards, known, results, options.signal);
  else {
    const shareBoard = Number.isFinite(batch.deadline);
    const work: SharedWork = {
      batch,
      threads: shareBoard ? threads : Math.min(threads, boards.length),
      boards: shareBoards(boards),
      known: known && shareLists(known),
      control: sharedInts(PROVEN + boards.length),
    };
    await workOnThreads(work, results, options.signal);
  }
  return results.answers;
}

function isSmall({ schedule, deadline, effort }: Batch, boards: readonly Board[]): boolean {
  if (schedule.sizes[0] === 0) return true;
  if (effort !== undefined)
    return boards.reduce((sum, board) => sum + effortTime(board, effort), 0) < SMALL_WORK;
  return deadline - wallTime() < SMALL_WORK && schedule.bounds[0] < SMALL_WORK;
}

/** The best answer for each board, from all the reports about it. */
class Results {
  readonly answers: Answer[];
  private finished = 0;
  private moves = 0;

  constructor(
    count: number,
    private readonly onProgress?: (progress: Progress) => void,
  ) {
    this.answers = new Array(count);
  }

  add(reports: readonly Report[]): void {
    for (const { index, moves, lowerBound, finished } of reports) {
      this.finished += +finished;
      const before = this.answers[index];
      if (moves === undefined) this.answers[index] = { status: "impossible" };
      else if (before?.status === "solved") {
        const shorter = moves.length < before.moves.length ? moves : before.moves.packed;
        this.answers[index] = solution(shorter, Math.max(lowerBound, before.lowerBound));
        this.moves += shorter.length - before.moves.length;
      } else {
        this.answers[index] = solution(moves, lowerBound);
        this.moves += moves.length;
      }
    }
    this.onProgress?.({ finished: this.finished, moves: this.moves });
  }
}

async function workHere(
  batch: Batch,
  boards: readonly Board[],
  known: Uint32Array[] | undefined,
  results: Results,
  signal?: AbortSignal,
): Promise<void> {
  const shouldStop = (): boolean => signal?.aborted === true;
  let sliceEnd = wallTime() + SLICE;
  const jobFor = (index: number): Job => ({ board: boards[index], known: known?.[index], shouldStop });
  for (const [index, answer] of runBatch(batch, { search, jobFor })) {
    results.add([toReport(index, answer, true)]);
    if (wallTime() < sliceEnd) continue;
    await nextTurn();
    sliceEnd = wallTime() + SLICE;
  }
}

async function workOnThreads(work: SharedWork, results: Results, signal?: AbortSignal): Promise<void> {
  const stop = (): void => void Atomics.store(work.control, STOP, 1);
  const runThread = (): Promise<unknown> =>
    new Promise((resolve, reject) => {
      // A worker rejects some of its parent's flags, such as --input-type, and needs none of them.
      new Worker(new URL("./worker.js", import.meta.url), { workerData: work, execArgv: [] })
        .on("message", (reports: Report[]) => {
          try {
            results.add(reports);
          } catch (error) {
            reject(error);
          }
        })
        .on("error", reject)
        .on("exit", resolve);
    });
  if (signal?.aborted) stop();
  signal?.addEventListener("abort", stop);
  try {
    await Promise.all(Array.from({ length: work.threads }, runThread));
  } finally {
    stop();
    signal?.removeEventListener("abort", stop);
  }
}
