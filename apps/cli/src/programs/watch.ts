// Holding a running program to its limits.
import { fstatSync, ftruncateSync } from "node:fs";
import type { Io } from "../io/io.js";
import { MIB } from "../judge/limits.js";
import { clockLimit, type Execution, type Limits } from "./execution.js";
import type { Ending, Launched } from "./launch.js";
import { Meter } from "./meter.js";

/** Standard error is never a fault, but it is cut back whenever it passes this size. */
export const MAX_ERROR_BYTES: number = 8 * MIB;
/** What then stays of its start. */
const KEPT_ERROR_BYTES = MIB;
/** The milliseconds between two counts of what it has written in files. */
const FILES_INTERVAL = 20;

export interface Watching {
  readonly io: Io;
  readonly signal: AbortSignal;
  readonly limits: Limits;
  /** The descriptors of its three streams. */
  readonly files: readonly number[];
  hasWrittenTooMuch(): boolean;
  /** Ends the program and all that it started. */
  end(): void;
}

export async function watch(
  { child, wrappers, ending }: Launched,
  { io, signal, limits, files, hasWrittenTooMuch, end }: Watching,
): Promise<Ending & Pick<Execution, "cutOff" | "usage">> {
  const [, outputFile, errorFile] = files;
  const started = io.elapsed();
  const meter = new Meter(child.pid as number, wrappers);
  let cutOff: Execution["cutOff"];
  const cut = (reason: Execution["cutOff"]): void => {
    cutOff ??= reason;
    end();
  };
  const hasFlooded = (): boolean => fstatSync(outputFile).size > limits.outputBytes;
  const sampler = setInterval(() => {
    meter.sample();
    if (meter.usage && meter.usage.resident > limits.memoryBytes) cut("memory");
    if (hasFlooded()) cut("output");
    if (meter.seconds > limits.seconds) cut("time");
    if (fstatSync(errorFile).size > MAX_ERROR_BYTES) ftruncateSync(errorFile, KEPT_ERROR_BYTES);
  }, meter.interval);
  const counter = setInterval(() => {
    if (hasWrittenTooMuch()) cut("files");
  }, FILES_INTERVAL);
  const cancelTimer = io.after(clockLimit(limits), () => cut("clock"));
  const interrupt = (): void => cut("interrupt");
  signal.addEventListener("abort", interrupt);
  if (signal.aborted) interrupt();

  const ended = await ending;
  clearInterval(sampler);
  clearInterval(counter);
  cancelTimer();
  signal.removeEventListener("abort", interrupt);
  end();
  const seconds =
    process.platform === "win32" ? io.elapsed() - started : Math.max(ended.seconds, meter.seconds);
  // A limit can be passed after the last sample.
  if (hasFlooded()) cutOff ??= "output";
  if (hasWrittenTooMuch()) cutOff ??= "files";
  if (seconds > limits.seconds) cutOff ??= "time";
  return { ...ended, cutOff, seconds, usage: meter.usage };
}
