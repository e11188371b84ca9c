import { InputError, requireInteger } from "@gridwright/io-core";
import type { Board } from "../model/board.js";
import { assuredTime, defaultSeconds, makeSchedule, printTime, type Schedule } from "./queue.js";

/** How hard to search. */
export interface SearchOptions {
  /**
   * The wall-clock budget. By default about 1 for one board, and 6.6 for a batch like the contest's.
   * With `Infinity` the search goes on until it is cancelled, or has proven every solution shortest.
   */
  readonly seconds?: number;
  /** A fixed amount of work for each board, in place of `seconds`. With one `seed`, the result never varies. */
  readonly effort?: number;
  /** From 0 to 2³² − 1. The default is 0. */
  readonly seed?: number;
  /** Search until the solution is proven shortest, or until `seconds` or `effort` is used up if one is given. */
  readonly optimal?: boolean;
  /** Hears why answers are poorer than they should be: the time ran out, or WebAssembly cannot start. */
  readonly onWarning?: (message: string) => void;
}

/** All that the threads of a batch need to know, but for the boards. It is plain data. */
export interface Batch {
  readonly schedule: Schedule;
  /** On the scale of the threads' timer. Infinite if there is none. */
  readonly deadline: number;
  readonly effort: number | undefined;
  /** Undefined, or the work that each board gets beyond its quickest search, whatever the clock says. */
  readonly assuredTime: number | undefined;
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
  if (seconds !== undefined && !(typeof seconds === "number" && seconds >= 0))
    throw new InputError("expected the time as a number of seconds, 0 or more");
  requireInteger("a seed", seed, 0, 2 ** 32 - 1);
  if (effort !== undefined) requireInteger("the effort", effort, 0, 1e9);
  if (effort !== undefined && seconds !== undefined)
    throw new InputError("give a time or an effort, not both");
  const schedule = makeSchedule(boards);
  const endless = seconds === undefined && (optimal || effort !== undefined);
  const budget = endless ? Number.POSITIVE_INFINITY : 1e6 * (seconds ?? defaultSeconds(schedule));
  return {
    schedule,
    deadline: start + budget - printing * printTime(schedule),
    effort,
    seed,
    optimal,
    assuredTime: seconds === 0 ? undefined : assuredTime(schedule),
  };
}
