import { useEffect, useRef, useState } from "preact/hooks";
import type { Job, Reply } from "../worker.js";

export interface Background<Jobs extends Record<string, Job>> {
  readonly busy: boolean;
  /** Why the latest job failed, if it did. */
  readonly error: string | undefined;
  /** Starts a job in place of the running one. `onResult` gets its reports too. */
  run<Name extends keyof Jobs>(
    name: Name,
    input: Parameters<Jobs[Name]>[0],
    onResult: (result: Awaited<ReturnType<Jobs[Name]>>, isFinal: boolean) => void,
  ): void;
  cancel(): void;
}

/**
 * A Web Worker for the `jobs.ts` in `folder`, one job at a time.
 * A search never looks at its messages, so cancelling ends the worker.
 */
export function useWorker<Jobs extends Record<string, Job>>(folder: string): Background<Jobs> {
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
        if (data.type !== "error") onResult(data.value as never, data.type === "result");
      };
      running.current = true;
      setState({ busy: true });
      worker.current.postMessage({ folder, name, input });
    },
  };
}
