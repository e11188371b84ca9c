// What the three libraries' `solveAll` functions share.
import { WallClock } from "./wall-clock.js";

/** How long a batch works before it lets timers and signals in, in microseconds. */
const SLICE = 20_000;

/** Node's timers wait a millisecond, and its `setImmediate` does not. */
const soon = (globalThis as { setImmediate?: (callback: () => void) => unknown }).setImmediate ?? setTimeout;

/** The options that every solver takes. One that does not search has no use for them. */
export interface CommonSolveOptions {
  /** The wall-clock budget, which may be `Infinity`. */
  readonly seconds?: number;
  /** Polled often. Once it returns true, the search ends with what it has. */
  readonly shouldStop?: () => boolean;
}

/** How far a batch has got. */
export interface CommonProgress {
  /** The cases whose search has ended. */
  readonly finished: number;
}

/** The options that every `solveAll` takes. Its cases share the budget. */
export interface CommonBatchOptions<Progress = CommonProgress> extends CommonSolveOptions {
  /** Aborting ends the search as `shouldStop` does. The promise still resolves, with what has been found. */
  readonly signal?: AbortSignal;
  /** Called now and then, and once more at the end. */
  readonly onProgress?: (progress: Progress) => void;
}

/** Polls `shouldStop` until it first says yes, and then always says yes. */
export function latched(shouldStop: () => boolean): () => boolean {
  let hasStopped = false;
  return () => {
    hasStopped ||= shouldStop();
    return hasStopped;
  };
}

/** Whether the caller has cancelled, in either way. */
export const isCancelled = ({ signal, shouldStop }: CommonBatchOptions<never>): boolean =>
  signal?.aborted === true || shouldStop?.() === true;

/** Runs a generator to its end, and gives its result. */
export function complete<T>(steps: Generator<unknown, T, void>): T {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}

/** As `complete`, but it pauses now and then so that timers and signals get in. `onPause` is also called at the end. */
export async function completeInSlices<T>(
  steps: Generator<unknown, T, void>,
  onPause: () => void,
  clock: Pick<WallClock, "now"> = new WallClock(),
): Promise<T> {
  for (let sliceEnd = clock.now() + SLICE; ; ) {
    const step = steps.next();
    if (!step.done && clock.now() < sliceEnd) continue;
    onPause();
    if (step.done) return step.value;
    await new Promise<void>((resolve) => soon(resolve));
    sliceEnd = clock.now() + SLICE;
  }
}
