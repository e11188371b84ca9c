import type { ChildProcess } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import {
  closeSync,
  fstatSync,
  ftruncateSync,
  mkdirSync,
  mkdtempSync,
  openSync,
  readdirSync,
  readFileSync,
  readSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { EXIT } from "../exit.js";
import { decode } from "../io/input.js";
import type { Io } from "../io/io.js";
import { MIB } from "../judge/limits.js";
import { type Launched, launch } from "./launch.js";
import { Meter, type Usage } from "./meter.js";
import { MARKER, reap } from "./reap.js";
import { cannotStart } from "./startable.js";

/** Standard error is never a fault, but it is cut back whenever it passes this size. */
const MAX_ERROR_BYTES = 8 * MIB;
/** What then stays of its start. */
const KEPT_ERROR_BYTES = MIB;
/** What is read of an output that was cut off. */
const GLIMPSE_BYTES = 64 * 1024;

/** The clock allows this many times the limit on processor time, so that it ends a program that sleeps but not one that waits for a core. */
const CLOCK_FACTOR = 10;

/** The limit on the clock. Windows gives us no processor time, so there the clock stands in for it. */
export const clockLimit = ({ seconds }: Limits): number =>
  process.platform === "win32" ? seconds : CLOCK_FACTOR * seconds;

export interface Program {
  readonly command: readonly string[];
  /** The folder to run it in, which is emptied before each run. By default it runs in the user's. */
  readonly scratch?: string;
}

export interface Limits {
  /** Of processor time. */
  readonly seconds: number;
  readonly memoryBytes: number;
  readonly outputBytes: number;
}

/** What came of one run. */
export interface Execution {
  /** The limit that it passed, or `interrupt`. */
  readonly cutOff?: "time" | "clock" | "memory" | "output" | "interrupt";
  /** How it ended badly by itself, such as "exit code 1". */
  readonly crash?: string;
  readonly output: Buffer;
  readonly errors: string;
  /** Of processor time, over all its threads and children. */
  readonly seconds: number;
  /** The peak. Undefined on Windows, and for a run that was over before the first sample. */
  readonly usage?: Usage;
  /** If the output is empty: whether standard input was left unread, and the text files that were written. */
  readonly silence?: { readonly isInputUnread: boolean; readonly written: readonly string[] };
}

function readStart(file: number, most: number): Buffer {
  const bytes = Buffer.allocUnsafe(Math.min(most, fstatSync(file).size));
  return bytes.subarray(0, readSync(file, bytes, 0, bytes.length, 0));
}

function textFilesWritten(folder: string, since: number): string[] {
  try {
    return readdirSync(folder).filter(
      (name) => /\.(txt|out|ans)$|^output/i.test(name) && statSync(join(folder, name)).mtimeMs >= since,
    );
  } catch {
    // It only serves advice, and the program may have removed the folder.
    return [];
  }
}

/** Runs people's programs, one at a time, and leaves nothing of them behind. */
export class Runner {
  private readonly folder = mkdtempSync(join(tmpdir(), "gridwright-"));
  private readonly mark = randomUUID();
  private child: ChildProcess | undefined;

  /** In a session of its own the program hears nothing from the terminal, so it is ended with the command. */
  private readonly listeners: Readonly<Record<string, () => void>> = {
    exit: () => this.close(),
    SIGHUP: () => process.exit(EXIT.hungUp),
    ...(process.platform !== "win32" && { SIGQUIT: () => process.exit(EXIT.quit) }),
  };

  constructor(private readonly io: Io) {
    for (const [event, listener] of Object.entries(this.listeners)) process.on(event, listener);
  }

  close(): void {
    this.end();
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 3 });
    for (const [event, listener] of Object.entries(this.listeners)) process.off(event, listener);
  }

  /** An empty folder that lasts until the runner is closed. */
  newFolder(): string {
    mkdirSync(this.folder, { recursive: true });
    return mkdtempSync(join(this.folder, "program-"));
  }

  /**
   * All three streams are files, as on a judge. A socket cannot be opened as /dev/stdout, and on a pipe a Node program
   * that calls `process.exit` loses its output. Throws `CannotStart`.
   */
  async run(program: Program, input: string, limits: Limits, signal: AbortSignal): Promise<Execution> {
    const streams = this.newFolder();
    if (program.scratch) {
      rmSync(program.scratch, { recursive: true, force: true, maxRetries: 3 });
      mkdirSync(program.scratch);
    }
    writeFileSync(join(streams, "input"), input);
    const files = [
      openSync(join(streams, "input"), "r"),
      openSync(join(streams, "output"), "w+"),
      openSync(join(streams, "errors"), process.platform === "win32" ? "w+" : "a+"),
    ];
    try {
      const [inputFile, outputFile, errorFile] = files;
      const ending = await this.watch(program, files, limits, signal);
      const output = readStart(outputFile, ending.cutOff === "output" ? GLIMPSE_BYTES : limits.outputBytes);
      const { size, mtimeMs } = fstatSync(inputFile);
      const silence =
        output.length > 0
          ? undefined
          : {
              // The program shared our place in the file.
              isInputUnread: readFileSync(inputFile).length === size,
              written: textFilesWritten(program.scratch ?? ".", mtimeMs),
            };
      return { ...ending, output, errors: decode(readStart(errorFile, 2 * MAX_ERROR_BYTES)), silence };
    } finally {
      for (const file of files) closeSync(file);
      rmSync(streams, { recursive: true, force: true, maxRetries: 3 });
    }
  }

  /** Starts the program, and holds it to the limits until it ends. */
  private async watch(
    { command, scratch }: Program,
    files: readonly number[],
    limits: Limits,
    signal: AbortSignal,
  ): Promise<Pick<Execution, "cutOff" | "crash" | "seconds" | "usage">> {
    let launched: Launched;
    try {
      const env = { ...process.env, [MARKER]: this.mark };
      launched = launch({ command, cwd: scratch, env, files, seconds: limits.seconds });
      this.child = launched.child;
      await once(launched.child, "spawn");
    } catch (error) {
      throw cannotStart(command[0], error);
    }
    const started = this.io.elapsed();
    const meter = new Meter(launched.child.pid as number, launched.wrappers);
    let cutOff: Execution["cutOff"];
    const cut = (reason: Execution["cutOff"]): void => {
      cutOff ??= reason;
      this.end();
    };
    const [, outputFile, errorFile] = files;
    const hasFlooded = (): boolean => fstatSync(outputFile).size > limits.outputBytes;
    const sampler = setInterval(() => {
      meter.sample();
      if (meter.usage && meter.usage.resident > limits.memoryBytes) cut("memory");
      if (hasFlooded()) cut("output");
      if (meter.seconds > limits.seconds) cut("time");
      if (fstatSync(errorFile).size > MAX_ERROR_BYTES) ftruncateSync(errorFile, KEPT_ERROR_BYTES);
    }, meter.interval);
    const cancelTimer = this.io.after(clockLimit(limits), () => cut("clock"));
    const interrupt = (): void => cut("interrupt");
    signal.addEventListener("abort", interrupt);
    if (signal.aborted) interrupt();
    const { crash, seconds: reported } = await launched.ending;
    const seconds =
      process.platform === "win32" ? this.io.elapsed() - started : Math.max(reported, meter.seconds);
    clearInterval(sampler);
    cancelTimer();
    signal.removeEventListener("abort", interrupt);
    this.end();
    if (hasFlooded()) cutOff ??= "output";
    if (seconds > limits.seconds) cutOff ??= "time";
    return { cutOff, crash, seconds, usage: meter.usage };
  }

  private end(): void {
    const { pid, exitCode, signalCode } = this.child ?? {};
    const isRunning = exitCode === null && signalCode === null;
    if (pid !== undefined) reap(pid, this.mark, isRunning);
    if (!isRunning) this.child = undefined;
  }
}
