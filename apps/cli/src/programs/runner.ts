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
import { cannotStart, launch } from "./launch.js";
import { openMeter, type Usage } from "./memory.js";
import { MARKER, reap } from "./reap.js";

/** Standard error is never a fault, but it is cut back whenever it passes this size. */
const MAX_ERROR_BYTES = 8 * MIB;
/** What then stays of its start. */
const KEPT_ERROR_BYTES = MIB;
/** What is read of an output that was cut off. */
const GLIMPSE_BYTES = 64 * 1024;

export interface Program {
  readonly command: readonly string[];
  /** The folder to run it in, which is emptied before each run. By default it runs in the user's. */
  readonly scratch?: string;
}

export interface Limits {
  readonly seconds: number;
  readonly memoryBytes: number;
  readonly outputBytes: number;
}

/** What came of one run. */
export interface Execution {
  /** The limit that it passed, or `interrupt`. */
  readonly cutOff?: "time" | "memory" | "output" | "interrupt";
  /** How it ended badly by itself, such as "exit code 1". */
  readonly crash?: string;
  readonly output: Buffer;
  readonly errors: string;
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
  private readonly meter = openMeter();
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
    let child: ChildProcess;
    try {
      child = launch(command, {
        stdio: [...files],
        cwd: scratch,
        env: { ...process.env, [MARKER]: this.mark },
      });
      this.child = child;
      await once(child, "spawn");
    } catch (error) {
      throw cannotStart(command[0], error);
    }
    const started = this.io.elapsed();
    let cutOff: Execution["cutOff"];
    let usage: Usage | undefined;
    const cut = (reason: Execution["cutOff"]): void => {
      cutOff ??= reason;
      this.end();
    };
    const [, outputFile, errorFile] = files;
    const hasFlooded = (): boolean => fstatSync(outputFile).size > limits.outputBytes;
    const sampler = setInterval(() => {
      const now = this.meter.sample(child.pid as number);
      if (now && now.resident > (usage?.resident ?? 0)) usage = now;
      if (usage && usage.resident > limits.memoryBytes) cut("memory");
      if (hasFlooded()) cut("output");
      if (fstatSync(errorFile).size > MAX_ERROR_BYTES) ftruncateSync(errorFile, KEPT_ERROR_BYTES);
    }, this.meter.interval);
    const cancelTimer = this.io.after(limits.seconds, () => cut("time"));
    const interrupt = (): void => cut("interrupt");
    signal.addEventListener("abort", interrupt);
    if (signal.aborted) interrupt();
    const [code, killer] = await once(child, "exit");
    const seconds = this.io.elapsed() - started;
    clearInterval(sampler);
    cancelTimer();
    signal.removeEventListener("abort", interrupt);
    this.end();
    if (hasFlooded()) cutOff ??= "output";
    const ending = killer ? `signal ${killer}` : `exit code ${code}`;
    return { cutOff, crash: code === 0 ? undefined : ending, seconds, usage };
  }

  private end(): void {
    const { pid, exitCode, signalCode } = this.child ?? {};
    const isRunning = exitCode === null && signalCode === null;
    if (pid !== undefined) reap(pid, this.mark, isRunning);
    if (!isRunning) this.child = undefined;
  }
}
