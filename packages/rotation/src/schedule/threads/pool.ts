import { Worker } from "node:worker_threads";
import type { Report } from "../results.js";
import { type SharedWork, STOP } from "./shared-memory.js";
import { WORKER_SOURCE } from "./worker.generated.js";

/** Milliseconds between two polls of `shouldStop`. */
const POLL_INTERVAL = 10;
/** By default a thread reserves hundreds of megabytes for its code, which `ulimit -v` may not allow. */
const LIMITS = { codeRangeSizeMb: 32 };

/** Runs a batch on worker threads, and resolves once they have all ended. What a callback throws ends them too. */
export async function runOnThreads(
  work: SharedWork,
  onReports: (reports: readonly Report[]) => void,
  shouldStop: () => boolean,
): Promise<void> {
  const stop = (): void => void Atomics.store(work.control, STOP, 1);
  let timer: NodeJS.Timeout | undefined;
  try {
    await new Promise((resolve, reject) => {
      const guarded = (callback: () => void): void => {
        try {
          callback();
        } catch (error) {
          reject(error);
        }
      };
      const poll = (): void => guarded(() => shouldStop() && stop());
      poll();
      timer = setInterval(poll, POLL_INTERVAL);
      let running = work.threads;
      for (let thread = 0; thread < work.threads; thread++) {
        // The worker comes as text, so a bundle needs no second file. It rejects some of its parent's flags,
        // such as --input-type, and needs none of them.
        new Worker(WORKER_SOURCE, { eval: true, workerData: work, execArgv: [], resourceLimits: LIMITS })
          .on("message", (reports: Report[]) => guarded(() => onReports(reports)))
          .on("error", reject)
          .on("exit", () => --running === 0 && resolve(undefined));
      }
    });
  } finally {
    stop();
    clearInterval(timer);
  }
}
