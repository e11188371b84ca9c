import { proxy, type Remote, wrap } from "comlink";
import type { StartJob } from "../model/jobs.js";
import type { RunJob } from "../worker.js";

interface Thread {
  readonly worker: Worker;
  readonly runJob: Remote<RunJob>;
}

/** One worker is kept for the next job, with the tables that it has built. */
let idle: Thread | undefined;

function startThread(): Thread {
  const worker = new Worker(new URL("../worker.ts", import.meta.url), { type: "module" });
  return { worker, runJob: wrap<RunJob>(worker) };
}

/** A search never looks at its messages, so cancelling ends the worker. */
export const startJob: StartJob = (path, input, report) => {
  let thread: Thread | undefined;
  const cancel = (): void => thread?.worker.terminate();
  const result = new Promise((resolve, reject) => {
    [thread, idle] = [idle ?? startThread(), undefined];
    thread.worker.onerror = (event) => {
      event.preventDefault();
      reject(new Error("the solver could not be started"));
    };
    thread.runJob(path, input, proxy(report)).then(resolve, reject);
  });
  result.then(() => {
    idle?.worker.terminate();
    [idle, thread] = [thread, undefined];
  }, cancel);
  return { result, cancel };
};
