import { useEffect, useRef, useState } from "preact/hooks";
import type { Input, JobName, Output, Reply } from "./jobs.js";

export interface Background {
  readonly busy: boolean;
  /** Why the latest job failed, if it did. */
  readonly error: string | undefined;
  /** Starts a job in place of the running one. `onResult` gets its reports too. */
  run<Name extends JobName>(
    name: Name,
    input: Input<Name>,
    onResult: (result: Output<Name>, isFinal: boolean) => void,
  ): void;
  cancel(): void;
}

/** A Web Worker for one job at a time. A search never looks at its messages, so cancelling ends the worker. */
export function useWorker(): Background {
  const worker = useRef<Worker>();
  const running = useRef(false);
  const [{ busy, error }, setState] = useState<{ busy: boolean; error?: string }>({ busy: false });
  const settle = (message?: string): void => {
    running.current = false;
    setState({ busy: false, error: message });
  };
  const discard = (): void => {
    if (worker.current) worker.current.onmessage = null;
    worker.current?.terminate();
    worker.current = undefined;
  };
  const cancel = (): void => {
    if (running.current) discard();
    settle();
  };
  useEffect(() => discard, []);
  return {
    busy,
    error,
    cancel,
    run(name, input, onResult) {
      cancel();
      worker.current ??= new Worker(new URL("../worker.ts", import.meta.url), { type: "module" });
      worker.current.onerror = () => {
        discard();
        settle("The solver could not be started.");
      };
      worker.current.onmessage = ({ data }: MessageEvent<Reply>) => {
        if (data.type !== "report") settle(data.type === "error" ? data.message : undefined);
        if (data.type !== "error") onResult(data.value as Output<typeof name>, data.type === "result");
      };
      running.current = true;
      setState({ busy: true });
      worker.current.postMessage({ name, input });
    },
  };
}
