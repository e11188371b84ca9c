import type { ChildProcess } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import {
  closeSync,
  fstatSync,
  mkdirSync,
  mkdtempSync,
  openSync,
  readdirSync,
  readFileSync,
  readSync,
  realpathSync,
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
import { freeBytes, removeFolder } from "./disk.js";
import type { Execution, Limits, Program } from "./execution.js";
import { type Launch, launch } from "./launch.js";
import { MARKER, reap } from "./reap.js";
import { cannotStart } from "./startable.js";
import { MAX_ERROR_BYTES, watch } from "./watch.js";

/** What is read of an output that was cut off. */
const GLIMPSE_BYTES = 64 * 1024;
/** No run starts with less room than this on the disk. */
const LEAST_FREE_BYTES = 16 * MIB;
/** With less than this left after a run, its own writes may have failed. */
const FULL_BYTES = MIB;
/** The tools then speak English, take any letter in a file's name, and write numbers as a judge does. */
const LOCALE = { LC_ALL: process.platform === "darwin" ? "en_US.UTF-8" : "C.UTF-8" };

/** What starts a program has failed, which is no fault of the program. The message is what it said. */
export class LaunchError extends Error {}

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

function silenceOf(inputFile: number, folder: string): Execution["silence"] {
  const { size, mtimeMs } = fstatSync(inputFile);
  // The program shared our place in the file.
  return {
    isInputUnread: readFileSync(inputFile).length === size,
    written: textFilesWritten(folder, mtimeMs),
  };
}

function surroundingsOf({ workspace, cwd, tools = [] }: Program): Pick<Launch, "cwd" | "env" | "confiner"> {
  if (!workspace) return { cwd, env: process.env };
  const { root, temporary, sandbox } = workspace;
  const grant = { root, temporary, tools, cwd: cwd ?? root };
  if (sandbox) return { env: sandbox.environment(grant), confiner: sandbox.confiner(grant) };
  return { cwd: grant.cwd, env: { ...process.env, TMPDIR: temporary, TEMP: temporary, TMP: temporary } };
}

/** Runs people's programs, one at a time, and leaves nothing of them behind. */
export class Runner {
  private readonly folder = realpathSync(mkdtempSync(join(tmpdir(), "gridwright-")));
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
    removeFolder(this.folder);
    for (const [event, listener] of Object.entries(this.listeners)) process.off(event, listener);
  }

  /** An empty folder that lasts until the runner is closed. */
  newFolder(): string {
    mkdirSync(this.folder, { recursive: true });
    return mkdtempSync(join(this.folder, "program-"));
  }

  /**
   * All three streams are files, as on a judge. A socket cannot be opened as /dev/stdout, and on a pipe a Node program
   * that calls `process.exit` loses its output. Whatever this throws is not the program's doing.
   */
  async run(program: Program, input: string, limits: Limits, signal: AbortSignal): Promise<Execution> {
    const streams = this.newFolder();
    writeFileSync(join(streams, "input"), input);
    const files = [
      openSync(join(streams, "input"), "r"),
      openSync(join(streams, "output"), "w+"),
      openSync(join(streams, "errors"), process.platform === "win32" ? "w+" : "a+"),
    ];
    try {
      const [inputFile, outputFile, errorFile] = files;
      const { hasStarted, ...ending } = await this.execute(program, files, limits, signal);
      const output = readStart(outputFile, ending.cutOff === "output" ? GLIMPSE_BYTES : limits.outputBytes);
      const errors = decode(readStart(errorFile, 2 * MAX_ERROR_BYTES));
      if (!hasStarted && !ending.cutOff) throw new LaunchError(errors.trim() || ending.crash);
      if (ending.cutOff !== "files" && ending.cutOff !== "output") this.requireRoom(FULL_BYTES);
      const silence = output.length > 0 ? undefined : silenceOf(inputFile, program.cwd ?? ".");
      return { ...ending, output, errors: program.workspace?.withOwnPaths(errors) ?? errors, silence };
    } finally {
      for (const file of files) closeSync(file);
      rmSync(streams, { recursive: true, force: true, maxRetries: 3 });
    }
  }

  /** Returns the free bytes. */
  private requireRoom(least: number): number {
    const free = freeBytes(tmpdir());
    if (free >= least) return free;
    throw new Error(
      `the disk that holds ${tmpdir()} is full. Make room there, or set TMPDIR to another folder`,
    );
  }

  private async execute(
    program: Program,
    files: readonly number[],
    limits: Limits,
    signal: AbortSignal,
  ): ReturnType<typeof watch> {
    const { command, workspace } = program;
    // On a small disk, a program that would fill it has to be stopped sooner.
    const allowed = Math.min(limits.fileBytes, this.requireRoom(LEAST_FREE_BYTES) / 2);
    const most = (workspace?.bytes() ?? 0) + allowed;
    const hasWrittenTooMuch = (): boolean => workspace !== undefined && workspace.bytes(most) > most;
    const surroundings = surroundingsOf(program);
    const env = { ...surroundings.env, ...LOCALE, [MARKER]: this.mark };
    const launched = launch({ ...surroundings, env, command, files, seconds: limits.seconds });
    this.child = launched.child;
    await once(launched.child, "spawn").catch((error) => {
      // Elsewhere it is our shell that is spawned.
      throw process.platform === "win32" ? cannotStart(command[0], error) : error;
    });
    return watch(launched, { io: this.io, signal, limits, files, hasWrittenTooMuch, end: () => this.end() });
  }

  private end(): void {
    const { pid, exitCode, signalCode } = this.child ?? {};
    const isRunning = exitCode === null && signalCode === null;
    if (pid !== undefined) reap(pid, this.mark, isRunning);
    if (!isRunning) this.child = undefined;
  }
}
