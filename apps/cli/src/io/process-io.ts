// The `Io` of this process.
import { fstatSync, writeFileSync } from "node:fs";
import { styleText } from "node:util";
import { writeChunks } from "@gridwright/io-core";
import { EXIT } from "../exit.js";
import { describeSystemError, readOpenFile } from "./input.js";
import type { Io, Screen } from "./io.js";

const END_OF_INPUT = process.platform === "win32" ? "Ctrl-Z, then Enter" : "Ctrl-D";
/** In seconds. One Ctrl-C can arrive twice, from the terminal and from a parent such as npm. */
const ECHO_TIME = 0.1;
/** A timer of more milliseconds than this would fire at once. */
const LONGEST_TIMER = 2 ** 31 - 1;

function readInput(): Promise<Buffer | undefined> {
  return readOpenFile(0, () => {
    if (process.stdin.isTTY) writeError(`Reading standard input. End it with ${END_OF_INPUT}.\n`);
    return process.stdin;
  });
}

const ignore = (): void => {};

/** If this fails there is nowhere left to say so, and the result still counts. */
function writeError(text: string): void {
  process.stderr.off("error", ignore).on("error", ignore).write(text);
}

/** A file never blocks, so it needs no stream, and loading streams is a tenth of the start-up. */
const printToFile = (chunk: Uint8Array | string): void => writeFileSync(1, chunk);

function printToStream(chunk: Uint8Array | string): Promise<void> {
  return new Promise((resolve, reject) => {
    process.stdout.off("error", ignore).on("error", ignore);
    process.stdout.write(chunk, (error) => (error ? reject(error) : resolve()));
  });
}

let isPipeClosed = false;

/** A closed pipe is no error. The rest of the output is dropped, and the exit code still gives the verdict. */
async function print(result: string | Iterable<Uint8Array | string>): Promise<void> {
  if (isPipeClosed) return;
  try {
    await writeChunks(
      typeof result === "string" ? [result] : result,
      fstatSync(1).isFile() ? printToFile : printToStream,
    );
  } catch (error) {
    const { code, syscall } = error as NodeJS.ErrnoException;
    // The chunks are made as they are written, and the fault may lie in that.
    if (!syscall) throw error;
    // Windows calls a closed pipe EOF.
    isPipeClosed = code === "EPIPE" || code === "EOF";
    if (isPipeClosed) return;
    writeError(`gridwright: cannot write the output: ${describeSystemError(error)}\n`);
    process.exit(EXIT.badInput);
  }
}

function screenOf(name: "stdout" | "stderr"): Screen {
  const stream = process[name];
  return {
    isTerminal: stream.isTTY === true,
    // Node leaves the text as it is unless the stream takes colour, by the terminal, NO_COLOR and FORCE_COLOR.
    color: styleText("red", "x", { stream }) !== "x",
    width: stream.columns || undefined,
    height: stream.rows || undefined,
  };
}

function after(seconds: number, action: () => void): () => void {
  const timer = setTimeout(action, Math.min(LONGEST_TIMER, 1000 * seconds));
  return () => clearTimeout(timer);
}

let interrupts: AbortController | undefined;
let firstInterrupt: { readonly code: number; readonly time: number } | undefined;

function onInterrupt(code: number): void {
  firstInterrupt ??= { code, time: process.uptime() };
  if (process.uptime() > firstInterrupt.time + ECHO_TIME) process.exit(code);
  interrupts?.abort();
}

function catchInterrupts(): AbortSignal {
  if (!interrupts) {
    interrupts = new AbortController();
    process.on("SIGINT", () => onInterrupt(EXIT.interrupted));
    process.on("SIGTERM", () => onInterrupt(EXIT.terminated));
  }
  return interrupts.signal;
}

export const processIo: Io = {
  readInput,
  print,
  writeError,
  screenOf,
  keyboard: () => (process.stdin.isTTY && !process.stdin.readableEnded ? process.stdin : undefined),
  elapsed: () => process.uptime(),
  after,
  catchInterrupts,
  interruptCode: () => firstInterrupt?.code,
};
