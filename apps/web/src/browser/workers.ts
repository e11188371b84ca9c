import { proxy, wrap } from "comlink";
import type { Remote, StartCall } from "../model/job.js";

/** A worker, with one puzzle's calls loaded. */
interface Thread<Calls> {
  readonly worker: Worker;
  readonly calls: Promise<Remote<Calls>>;
}

function startThread<Calls>(puzzle: string): Thread<Calls> {
  const worker = new Worker(new URL("../worker.ts", import.meta.url), { type: "module" });
  const open = wrap<(puzzle: string) => Remote<Calls>>(worker);
  const calls = new Promise<Remote<Calls>>((resolve, reject) => {
    worker.onerror = (event) => {
      event.preventDefault();
      reject(new Error("the solver could not be started"));
    };
    open(puzzle).then((loaded) => resolve(loaded as Remote<Calls>), reject);
  });
  return { worker, calls };
}

/** A search never looks at its messages, so cancelling ends the worker. */
export function workerOf<Calls>(puzzle: string): StartCall<Calls> {
  /** One worker is kept for the next call, with the tables that it has built. */
  let idle: Thread<Calls> | undefined;
  return (call, report) => {
    let busy: Thread<Calls> | undefined;
    const cancel = (): void => {
      busy?.worker.terminate();
      busy = undefined;
    };
    const keep = (): void => {
      if (!busy) return;
      idle?.worker.terminate();
      idle = busy;
      busy = undefined;
    };
    const run = async (): ReturnType<typeof call> => {
      busy = idle ?? startThread(puzzle);
      idle = undefined;
      return call(await busy.calls, proxy(report));
    };
    const result = run();
    result.then(keep, cancel);
    return { result, cancel };
  };
}
