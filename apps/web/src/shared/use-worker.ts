import type { Signal } from "@preact/signals";
import { proxy, type Remote, wrap } from "comlink";
import { useEffect, useRef, useState } from "preact/hooks";
import { failure, mishap, type Notice } from "../model/notice.js";
import type { Job, RunJob } from "../worker.js";

export interface Background<Jobs extends Record<string, Job>> {
  readonly busy: boolean;
  /** Starts a job in place of the running one. `onResult` gets its reports too. */
  run<Name extends keyof Jobs & string>(
    name: Name,
    input: Parameters<Jobs[Name]>[0],
    onResult: (result: Awaited<ReturnType<Jobs[Name]>>) => void,
  ): void;
  cancel(): void;
}

/**
 * A Web Worker for the `jobs.ts` in `folder`, one job at a time. A failure becomes the `notice`.
 * A search never looks at its messages, so cancelling ends the worker.
 */
export function useWorker<Jobs extends Record<string, Job>>(
  folder: string,
  notice: Signal<Notice | undefined>,
): Background<Jobs> {
  const thread = useRef<{ worker: Worker; runJob: Remote<RunJob> }>();
  const running = useRef<object>();
  const [busy, setBusy] = useState(false);
  const settle = (job?: object): void => {
    running.current = job;
    setBusy(job !== undefined);
  };
  const discard = (): void => {
    thread.current?.worker.terminate();
    thread.current = undefined;
    settle();
  };
  const cancel = (): void => running.current && discard();
  const fail = (why: Notice): void => {
    discard();
    notice.value = why;
  };
  const start = (): { worker: Worker; runJob: Remote<RunJob> } => {
    const worker = new Worker(new URL("../worker.ts", import.meta.url), { type: "module" });
    worker.onerror = () => fail(failure("The solver could not be started."));
    return { worker, runJob: wrap<RunJob>(worker) };
  };
  useEffect(() => discard, []);
  return {
    busy,
    cancel,
    run(name, input, onResult) {
      cancel();
      const job = {};
      const ifCurrent =
        <T>(action: (value: T) => void) =>
        (value: T): void =>
          void (running.current === job && action(value));
      thread.current ??= start();
      settle(job);
      thread.current.runJob(folder, name, input, proxy(ifCurrent((value) => onResult(value as never)))).then(
        ifCurrent((value) => {
          settle();
          onResult(value as never);
        }),
        ifCurrent((error: Error) => fail(mishap(error))),
      );
    },
  };
}
