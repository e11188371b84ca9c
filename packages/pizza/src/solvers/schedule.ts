import {
  type CommonBatchOptions,
  complete,
  completeInSlices,
  InputError,
  isCancelled,
  latched,
  WallClock,
} from "@gridwright/io-core";
import { CheckedPuzzle } from "../model/checked-puzzle.js";
import { compile } from "../model/compile.js";
import type { Pattern } from "../model/pattern.js";
import type { Puzzle } from "../model/puzzle.js";
import type { Pausable } from "./pausable.js";

const DEFAULT_SECONDS = 60;
/** The shortest turn, in milliseconds. */
const LEAST_TURN = 50;
/** The longest turn of the first round, in milliseconds. */
const FIRST_TURN = 250;
/** The factor by which turns grow from round to round. */
const TURN_GROWTH = 4;
/** A paused search takes megabytes. Past this many, the others start afresh when they can have a longer turn. */
const MAX_PAUSED = 32;
/** What one step of a hard search counts for where the clock stands still, in microseconds. */
const STEP_WORK = 2000;

/** When to give up on a search. */
export interface SearchOptions {
  /** The wall-clock budget. The default is 60. */
  readonly seconds?: number;
  /** Polled often. Once it returns true, the result is `unknown`. */
  readonly shouldStop?: () => boolean;
}

/** Options for a batch, whose cases share the budget. Once it is cancelled, those that are left are `unknown`. */
export type BatchOptions = CommonBatchOptions;

/** A search, and what to report if it is stopped. */
export interface PendingCase<T> {
  readonly search: () => Pausable<T>;
  readonly unfinished: () => T;
}

/** The tasks of a batch. Each is made when its turn comes, so that a finished case takes no memory but its result. */
export interface PendingCases<T> {
  readonly count: number;
  readonly taskAt: (index: number) => PendingCase<T>;
  /** The result of a task that never started. */
  readonly unstarted: T;
}

/** Validates all the puzzles, before any is searched. */
export function batchOf<T>(
  puzzles: readonly Puzzle[],
  unstarted: T,
  task: (puzzle: Puzzle) => PendingCase<T>,
): PendingCases<T> {
  for (const puzzle of puzzles) if (!(puzzle instanceof CheckedPuzzle)) compile(puzzle);
  return { count: puzzles.length, taskAt: (index) => task(puzzles[index]), unstarted };
}

/** A batch whose searches have nothing to show until they end. */
export function searching<T>(
  puzzles: readonly Puzzle[],
  search: (size: number, patterns: readonly Pattern[]) => Pausable<T>,
): PendingCases<T | { readonly status: "unknown" }> {
  const unknown = { status: "unknown" } as const;
  return batchOf<T | typeof unknown>(puzzles, unknown, (puzzle) => ({
    search: () => search(puzzle.size, compile(puzzle)),
    unfinished: () => unknown,
  }));
}

/**
 * Gives the tasks turns, round after round, until all are done or the time is up. A turn is a fair share of the time
 * that is left, and is short in the first rounds. So a hard case starves no other.
 */
export function* share<T>(
  { count, taskAt, unstarted }: PendingCases<T>,
  options: BatchOptions,
  clock: Pick<WallClock, "now" | "spend"> = new WallClock(),
  progress = { finished: 0 },
): Pausable<T[]> {
  const now = (): number => clock.now() / 1000;
  const { seconds = DEFAULT_SECONDS } = options;
  if (!(seconds >= 0)) throw new InputError("expected the time as a number of seconds, 0 or more");
  const deadline = now() + 1000 * seconds;
  const isOver = latched(() => now() >= deadline || isCancelled(options));
  const results: T[] = new Array(count).fill(unstarted);
  const paused = new Map<number, Paused<T>>();
  /** For a search that could not be kept, the turn that was too short for it. */
  const tooShort = new Map<number, number>();
  let waiting = new Int32Array(count).map((_, index) => index);
  for (let longest = FIRST_TURN; waiting.length > 0 && !isOver(); longest *= TURN_GROWTH) {
    const unfinished: number[] = [];
    for (let position = 0; position < waiting.length && !isOver(); position++) {
      const index = waiting[position];
      const start = now();
      // A share too small to get anywhere would be wasted on every case alike.
      const turn = Math.min(longest, Math.max(LEAST_TURN, (deadline - start) / (waiting.length - position)));
      const canKeep = paused.has(index) || paused.size < MAX_PAUSED;
      if (!canKeep && turn <= (tooShort.get(index) ?? 0)) {
        unfinished.push(index);
        continue;
      }
      const { task = taskAt(index), search = task.search() }: Partial<Paused<T>> = paused.get(index) ?? {};
      let step = search.next();
      for (; !step.done && now() < start + turn && !isOver(); step = search.next()) {
        clock.spend(STEP_WORK);
        yield;
      }
      results[index] = step.done ? step.value : task.unfinished();
      if (step.done) paused.delete(index);
      else if (canKeep) paused.set(index, { task, search });
      else tooShort.set(index, turn);
      if (step.done) progress.finished++;
      else unfinished.push(index);
      yield;
    }
    waiting = Int32Array.from(unfinished);
  }
  return results;
}

interface Paused<T> {
  readonly task: PendingCase<T>;
  readonly search: Pausable<T>;
}

export function runAll<T>(batch: PendingCases<T>, options: SearchOptions): T[] {
  return complete(share(batch, options));
}

export async function runAllAsync<T>(batch: PendingCases<T>, options: BatchOptions): Promise<T[]> {
  const clock = new WallClock();
  const progress = { finished: 0 };
  return completeInSlices(
    share(batch, options, clock, progress),
    () => options.onProgress?.({ ...progress }),
    clock,
  );
}
