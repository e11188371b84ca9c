import { InputError } from "@gridwright/io-core";
import type { Search } from "./sat/solver.js";

const DEFAULT_SECONDS = 60;
/** How long a batch works before it lets timers and signals in, in milliseconds. */
const SLICE = 50;

/** When to give up on a search. */
export interface SearchOptions {
  /** The wall-clock budget. The default is 60. */
  readonly seconds?: number;
  /** Polled often. Once it returns true, the result is `unknown`. */
  readonly shouldStop?: () => boolean;
}

/** Options for a batch, whose cases share the budget. */
export interface BatchOptions extends SearchOptions {
  /** Aborting resolves the promise at once, with `unknown` for the cases that are left. */
  readonly signal?: AbortSignal;
  /** Called now and then with the number of cases that have their result. */
  readonly onProgress?: (finished: number) => void;
}

/** A search, and what to report if it is stopped. */
export interface Task<T> {
  readonly search: () => Search<T>;
  readonly unfinished: () => T;
}

/**
 * Gives each task a fair share of the time that is left, then goes round again with the unfinished ones,
 * for as long as that gives one of them more time than it had. So a hard case starves no other.
 * Yields the number of finished tasks. `now` is in milliseconds.
 */
export function* share<T>(
  tasks: readonly Task<T>[],
  options: BatchOptions,
  now: () => number = Date.now,
): Generator<number, T[], void> {
  const { seconds = DEFAULT_SECONDS } = options;
  if (!(seconds >= 0)) throw new InputError("expected the time as a number of seconds, 0 or more");
  const deadline = now() + 1000 * seconds;
  const isStopped = (): boolean => options.signal?.aborted === true || options.shouldStop?.() === true;
  const results: T[] = [];
  const longestTry: number[] = tasks.map(() => 0);
  let waiting = [...tasks.keys()];
  let finished = 0;
  for (let tried = true; tried; ) {
    tried = false;
    const unfinished: number[] = [];
    for (const [position, index] of waiting.entries()) {
      const start = now();
      const time = (deadline - start) / (waiting.length - position);
      let step: IteratorResult<void, T> | undefined;
      if (time > longestTry[index] && !isStopped()) {
        tried = true;
        // A share too small to get anywhere would be wasted on every case alike.
        longestTry[index] = Math.max(time, Math.min(SLICE, deadline - start));
        const search = tasks[index].search();
        for (
          step = search.next();
          !step.done && now() < start + longestTry[index] && !isStopped();
          step = search.next()
        ) {
          yield finished;
        }
      }
      if (step?.done) {
        results[index] = step.value;
        yield ++finished;
      } else unfinished.push(index);
    }
    waiting = unfinished;
  }
  for (const index of waiting) results[index] = tasks[index].unfinished();
  return results;
}

/** Runs a search to its end, with no time limit. */
export function complete<T>(search: Generator<unknown, T, void>): T {
  for (;;) {
    const step = search.next();
    if (step.done) return step.value;
  }
}

export function runAll<T>(tasks: readonly Task<T>[], options: SearchOptions): T[] {
  return complete(share(tasks, options));
}

export async function runAllAsync<T>(tasks: readonly Task<T>[], options: BatchOptions): Promise<T[]> {
  const work = share(tasks, options);
  for (let sliceEnd = Date.now() + SLICE; ; ) {
    const step = work.next();
    if (step.done) return step.value;
    if (Date.now() < sliceEnd) continue;
    options.onProgress?.(step.value);
    await new Promise((resolve) => setTimeout(resolve));
    sliceEnd = Date.now() + SLICE;
  }
}
