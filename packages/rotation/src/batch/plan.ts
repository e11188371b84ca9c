import { InputError, Random, requireInteger } from "@gridwright/io-core";
import { wallClock, wallTime, workClock } from "../clock.js";
import { sharedEngine } from "../engine/engine.js";
import { TINY_CELLS } from "../exact/tiny-table.js";
import { search } from "../improve/anytime.js";
import { type Answer, requireSeconds, type Solution } from "../puzzle.js";
import type { Board } from "../rules/board.js";
import { defaultSeconds, effortTime, makeSchedule, printTime, type Schedule, timeAt } from "./schedule.js";

/** How hard to search. */
export interface SearchOptions {
  /** The wall-clock budget. By default about 1 for one board, and 6.6 for a batch like the contest's. */
  readonly seconds?: number;
  /** A fixed amount of work for each board, in place of `seconds`. With one `seed`, the result never varies. */
  readonly effort?: number;
  /** From 0 to 2³² − 1. The default is 0. */
  readonly seed?: number;
  /** Search until the solution is proven shortest, or until `seconds` or `effort` is used up if one is given. */
  readonly optimal?: boolean;
}

/** All that the threads of a batch need to know, but for the boards. It is plain data. */
export interface Batch {
  readonly schedule: Schedule;
  /** On the scale of `wallTime`. Infinite if there is none. */
  readonly deadline: number;
  readonly effort: number | undefined;
  readonly seed: number;
  readonly optimal: boolean;
}

/** `printing` is the time to leave for output, as a multiple of what the contest's format takes. */
export function planBatch(
  boards: readonly Board[],
  options: SearchOptions,
  start: number,
  printing: number,
): Batch {
  const { seconds, effort, seed = 0, optimal = false } = options;
  requireSeconds(seconds);
  requireInteger("a seed", seed, 0, 2 ** 32 - 1);
  if (effort !== undefined) requireInteger("the effort", effort, 0, 1e9);
  if (effort !== undefined && seconds !== undefined)
    throw new InputError("give a time or an effort, not both");
  const schedule = makeSchedule(boards);
  const endless = seconds === undefined && (optimal || effort !== undefined);
  const budget = endless ? Number.POSITIVE_INFINITY : 1e6 * (seconds ?? defaultSeconds(schedule));
  return { schedule, deadline: start + budget - printing * printTime(schedule), effort, seed, optimal };
}

/** One thread's turn at one board. */
export interface Job {
  readonly board: Board;
  /** The board's place in the schedule. */
  readonly position: number;
  readonly threads: number;
  /** Above 0, the thread has run out of boards, and tries another way for one that is still being searched. */
  readonly helper?: number;
  readonly known?: Uint32Array;
  readonly shouldStop?: () => boolean;
  readonly onImprove?: (best: Solution) => void;
}

export function runJob(batch: Batch, job: Job): Answer {
  const { schedule, deadline, effort, optimal } = batch;
  const { board, helper = 0, known, shouldStop, onImprove } = job;
  const random = new Random(batch.seed, helper);
  if (effort !== undefined) {
    return search(
      { board, time: effortTime(board, effort), optimal, known, onImprove },
      workClock(shouldStop),
      random,
    );
  }
  // Building the engine must not come out of the first board's share.
  if (board.homes.length > TINY_CELLS && wallTime() < deadline) sharedEngine();
  const left = deadline - wallTime();
  const time =
    helper > 0 || !Number.isFinite(left) ? left : timeAt(schedule, job.position, left, job.threads);
  return search({ board, time, optimal, known, onImprove }, wallClock(deadline, shouldStop), random);
}
