// Starting a command as a judge would, and reading how it ended.
import { type ChildProcess, spawn } from "node:child_process";
import { constants } from "node:os";
import { MAX_FILE_BYTES } from "@gridwright/io-core";
import spawnBatchFile from "cross-spawn";
import { findOnPath } from "./startable.js";

/** The unit of `ulimit -f`, in bytes. */
const BLOCK = 512;
/** A shell's exit code for a child that a signal ended is this, plus the signal's number. */
const SIGNALLED = 128;

/**
 * Node can neither set a child's limits nor ask for its processor time, so a shell does both, and reports on descriptor 3.
 * It reads none of the program's arguments, and its own remarks go nowhere. The limits on time and on a file's size lie just
 * above ours, to end a program that we have lost sight of.
 */
const SHELL = `exec 4>&2 2>/dev/null
ulimit -s unlimited || ulimit -s "$(ulimit -H -s)"
ulimit -c 0
ulimit -f ${MAX_FILE_BYTES / BLOCK + 1}
ulimit -t "$1"
shift
echo started >&3
(exec "$@" 2>&4 3>&- 4>&-)
status=$?
times >&3
exit $status`;

export interface Launch {
  readonly command: readonly string[];
  /** A command that runs the rest of its arguments under confinement. */
  readonly confiner?: readonly string[];
  readonly cwd?: string;
  readonly env: NodeJS.ProcessEnv;
  /** The descriptors of its three streams. */
  readonly files: readonly number[];
  readonly seconds: number;
}

export interface Ending {
  /** False if our own wrappers failed before the program could start. */
  readonly hasStarted: boolean;
  /** How it ended badly, such as "exit code 1". */
  readonly crash?: string;
  /** The processor time of the program and of the children that it waited for, or 0 if that is not known. */
  readonly seconds: number;
}

export interface Launched {
  readonly child: ChildProcess;
  /** How many generations of processes stand above the program. */
  readonly wrappers: number;
  readonly ending: Promise<Ending>;
}

function crashOf(code: number | null, signal: string | null): string | undefined {
  if (code === null) return `signal ${signal}`;
  const [name] = Object.entries(constants.signals).find(([, number]) => SIGNALLED + number === code) ?? [];
  if (name && process.platform !== "win32") return `signal ${name}`;
  return code === 0 ? undefined : `exit code ${code}`;
}

/** `times` ends with the user and the system time of the shell's children, such as `0m1.25s 0m0.01s`. */
function secondsIn(report: string): number {
  const times = [...report.matchAll(/(\d+)m *([\d.,]+)s/g)].slice(-2);
  return times.reduce((sum, [, minutes, rest]) => sum + 60 * +minutes + +rest.replace(",", "."), 0);
}

function start({ command, confiner = [], cwd, env, files, seconds }: Launch): ChildProcess {
  if (process.platform === "win32") {
    const [name, ...args] = command;
    // Only cmd.exe can run a batch file, and the library quotes the arguments for it.
    const isBatchFile = /\.(cmd|bat)$/i.test(findOnPath(name) ?? name);
    return (isBatchFile ? spawnBatchFile : spawn)(name, args, { cwd, env, stdio: [...files] });
  }
  const [name, ...args] = [
    ...confiner,
    "/bin/sh",
    "-c",
    SHELL,
    "sh",
    `${Math.ceil(seconds) + 1}`,
    ...command,
  ];
  return spawn(name, args, { cwd, env, stdio: [...files, "pipe"], detached: true });
}

/** Except on Windows, the run is a session of its own, and the program's stack is as large as the system allows. */
export function launch(what: Launch): Launched {
  const child = start(what);
  let report = "";
  child.stdio?.[3]?.on("data", (chunk) => {
    report += chunk;
  });
  const ending = new Promise<Ending>((resolve) =>
    child.on("close", (code, signal) =>
      resolve({
        hasStarted: process.platform === "win32" || report.startsWith("started"),
        crash: crashOf(code, signal),
        seconds: secondsIn(report),
      }),
    ),
  );
  return { child, wrappers: what.confiner ? 2 : 1, ending };
}
