import { type ChildProcess, spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { closeSync, mkdtempSync, openSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { quote } from "@gridwright/io-core";
import { EXIT } from "../exit.js";
import { decode, describeSystemError } from "../io/input.js";
import { elapsed } from "../io/long-run.js";
import { MARKER, reap } from "./reap.js";

/** How much of the end of a program's standard error is kept. */
const MAX_ERROR_BYTES = 4096;
/** In milliseconds. A child that could not be ended may hold the pipes open for ever. */
const DRAIN_TIME = 500;
/** A timer of more milliseconds than this would fire at once. */
const LONGEST_TIMER = 2 ** 31 - 1;

export interface Limits {
  readonly seconds: number;
  readonly outputBytes: number;
}

/** What came of one run. */
export interface Execution {
  /** Why it was ended from outside, if it was. */
  readonly cutOff?: "time" | "output" | "interrupt";
  /** How it ended badly by itself, such as "exit code 1". */
  readonly crash?: string;
  readonly output: string;
  readonly errors: string;
  readonly seconds: number;
}

/** Runs someone's program again and again, and leaves nothing of it behind. */
export class Runner {
  private readonly folder = mkdtempSync(join(tmpdir(), "gridwright-"));
  private readonly mark = randomUUID();
  private child: ChildProcess | undefined;

  constructor(private readonly command: readonly string[]) {
    // In a group of its own, the program hears nothing of a closed terminal.
    process.on("SIGHUP", () => process.exit(EXIT.hungUp));
    process.on("exit", () => {
      this.end();
      rmSync(this.folder, { recursive: true, force: true, maxRetries: 3 });
    });
  }

  /** Throws if the program cannot start. */
  async run(input: string, limits: Limits, signal: AbortSignal): Promise<Execution> {
    const child = await this.start(input);
    const started = elapsed();
    const chunks: Buffer[] = [];
    let [size, errors] = [0, Buffer.alloc(0)];
    let cutOff: Execution["cutOff"];
    const cut = (reason: Execution["cutOff"]): void => {
      cutOff ??= reason;
      this.end();
    };
    child.stdout?.on("data", (chunk: Buffer) => {
      size += chunk.length;
      if (size <= limits.outputBytes) chunks.push(chunk);
      else cut("output");
    });
    child.stderr?.on("data", (chunk: Buffer) => {
      errors = Buffer.concat([errors, chunk]).subarray(-MAX_ERROR_BYTES);
    });
    const timer = setTimeout(() => cut("time"), Math.min(LONGEST_TIMER, 1000 * limits.seconds));
    const interrupt = (): void => cut("interrupt");
    signal.addEventListener("abort", interrupt);
    const closed = once(child, "close");
    const [code, killer] = await once(child, "exit");
    const seconds = elapsed() - started;
    clearTimeout(timer);
    signal.removeEventListener("abort", interrupt);
    this.end();
    await Promise.race([closed, sleep(DRAIN_TIME, undefined, { ref: false })]);
    for (const pipe of [child.stdout, child.stderr]) pipe?.destroy();
    const crash = code === 0 ? undefined : killer ? `signal ${killer}` : `exit code ${code}`;
    return { cutOff, crash, output: decode(Buffer.concat(chunks)), errors: decode(errors), seconds };
  }

  /** The input is a file, as on a judge, so a program that never reads it blocks nobody. */
  private async start(input: string): Promise<ChildProcess> {
    const path = join(this.folder, "input");
    writeFileSync(path, input);
    const file = openSync(path, "r");
    const [name, ...args] = this.command;
    try {
      this.child = spawn(name, args, {
        stdio: [file, "pipe", "pipe"],
        detached: process.platform !== "win32",
        env: { ...process.env, [MARKER]: this.mark },
      });
      await once(this.child, "spawn");
      return this.child;
    } catch (error) {
      const hint = /[\s<>|]/.test(name) ? ". There is no shell: give each word of the command apart" : "";
      throw new Error(`cannot start ${quote(name)}: ${describeSystemError(error)}${hint}`);
    } finally {
      closeSync(file);
    }
  }

  private end(): void {
    const { pid, exitCode, signalCode } = this.child ?? {};
    const isRunning = exitCode === null && signalCode === null;
    if (pid !== undefined) reap(pid, this.mark, isRunning);
    if (!isRunning) this.child = undefined;
  }
}
