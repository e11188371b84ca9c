import { Worker } from "node:worker_threads";
import type { Batch } from "../batch.js";
import type { Report } from "../run-pass.js";
import { usefulThreads } from "./cores.js";
import { GIVE_UP, NEXT_TURN, STOP, shareGames, sharePass } from "./shared-memory.js";
import { WORKER_SOURCE } from "./worker.generated.js";

/** Milliseconds between two looks at whether the batch is cancelled. */
const POLL_INTERVAL = 10;
/** By default a thread reserves hundreds of megabytes for its code, which `ulimit -v` may not allow. */
const LIMITS = { codeRangeSizeMb: 32 };
/** Milliseconds for which a worker idles before it is ended. */
const IDLE_TIME = 250;

export interface PoolOptions {
  readonly maxThreads: number;
  /** Fixed work keeps each game to one thread, so that it repeats exactly. */
  readonly isFixedWork: boolean;
  /** Once it is true, games that are slow to start and have no solution yet are left without. */
  readonly hasGivenUp?: () => boolean;
  readonly onReports: () => void;
}

/** What a worker sends: news, and whether its part in the pass is over. */
export type Message = readonly [reports: readonly Report[], isDone: boolean];

/**
 * Node 20 can abort the whole process if a worker is ended while V8 still optimises its code in the background.
 * So the worker idles first. It does not hold up the process, which waits for that compiler itself before it exits.
 */
function retire(worker: Worker): void {
  worker.removeAllListeners("message").unref();
  setTimeout(() => void worker.terminate(), IDLE_TIME).unref();
}

/** Runs a batch on worker threads. What a callback throws ends them too. */
export const runOnThreads: ((batch: Batch, options: PoolOptions) => Promise<void>) | undefined = async (
  batch,
  { maxThreads, isFixedWork, hasGivenUp, onReports },
) => {
  const threads = Math.min(maxThreads, usefulThreads(), isFixedWork ? batch.games.length : maxThreads);
  const shared = shareGames(batch.games, threads, isFixedWork);
  let running = 0;
  let resolve = (): void => {};
  let reject = (_error: unknown): void => {};
  const guarded = (callback: () => void): void => {
    try {
      callback();
    } catch (error) {
      reject(error);
    }
  };
  const poll = (): void => {
    if (batch.isCancelled()) Atomics.store(shared.control, STOP, 1);
    if (hasGivenUp?.()) Atomics.store(shared.control, GIVE_UP, 1);
  };
  const onMessage = ([reports, isDone]: Message): void => {
    for (const report of reports) batch.add(report);
    onReports();
    if (isDone && --running === 0) resolve();
  };
  // The worker comes as text, so a bundle needs no second file. It rejects some of its parent's flags, such as
  // --input-type, and needs none of them.
  const workers = Array.from({ length: threads }, () =>
    new Worker(WORKER_SOURCE, { eval: true, workerData: shared, execArgv: [], resourceLimits: LIMITS })
      .on("message", (message: Message) => guarded(() => onMessage(message)))
      .on("error", (error) => reject(error)),
  );
  const timer = setInterval(guarded, POLL_INTERVAL, poll);
  try {
    for (const pass of batch.passes(threads)) {
      poll();
      Atomics.store(shared.control, NEXT_TURN, 0);
      const message = sharePass(pass);
      for (const worker of workers) worker.postMessage(message);
      await new Promise<void>((onDone, onFailure) => {
        running = threads;
        resolve = onDone;
        reject = onFailure;
      });
    }
    onReports();
  } finally {
    clearInterval(timer);
    // After an error, the workers are still searching.
    for (const flag of [STOP, GIVE_UP]) Atomics.store(shared.control, flag, 1);
    for (const worker of workers) retire(worker);
  }
};
