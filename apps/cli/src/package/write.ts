import { existsSync, readdirSync, rmdirSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { setImmediate as pause } from "node:timers/promises";
import { counted, printable } from "@gridwright/io-core";
import { zipSync } from "fflate";
import { Failure } from "../exit.js";
import { describeSystemError } from "../io/input.js";
import { note } from "../io/io.js";
import { longRun } from "../io/long-run.js";
import { makeFolder } from "../io/make-folder.js";
import type { Context } from "../verb.js";
import { contents, type PackageOptions } from "./contents.js";
import type { Entry } from "./settings.js";

/** A zip archive's code for Unix, with which it keeps each file's mode. */
const UNIX = 3;
/** The bits of a mode that mark a regular file. */
const REGULAR_FILE = 0o100000;

const modeOf = (text: string): number => (text.startsWith("#!") ? 0o755 : 0o644);

/** Undefined if it was interrupted. */
async function gather(
  { io, problem, loadContest }: Context,
  options: PackageOptions,
): Promise<Entry[] | undefined> {
  const steps = contents(problem, await loadContest(), options);
  let status = "";
  return longRun(
    io,
    () => `answering ${status}`,
    async (signal) => {
      while (!signal.aborted) {
        const step = steps.next();
        if (step.done) return step.value;
        status = step.value;
        await pause();
      }
      return undefined;
    },
  );
}

function archive(entries: readonly Entry[]): Uint8Array {
  const files = entries.map(([name, text]) => [
    name,
    [Buffer.from(text), { os: UNIX, attrs: (REGULAR_FILE | modeOf(text)) << 16 }],
  ]);
  return zipSync(Object.fromEntries(files));
}

/** Writes files that must be new, and can take back all that it made. */
class Writer {
  private readonly files: string[] = [];
  private readonly folders: string[] = [];

  makeFolder(path: string): void {
    this.folders.push(...makeFolder(path));
  }

  write(path: string, data: string | Uint8Array, mode?: number): void {
    this.makeFolder(dirname(path));
    if (!existsSync(path)) this.files.push(path);
    writeFileSync(path, data, { flag: "wx", mode });
  }

  takeBack(): void {
    for (const path of this.files) rmSync(path, { force: true });
    for (const path of this.folders.toReversed()) if (readdirSync(path).length === 0) rmdirSync(path);
  }
}

/** Writes the whole package, or nothing. */
export async function writePackage(context: Context, path: string, options: PackageOptions): Promise<void> {
  const { io } = context;
  const { format } = options;
  const isArchive = /\.zip$/i.test(path);
  const writer = new Writer();
  const writing = (write: () => void): void => {
    try {
      write();
    } catch (error) {
      writer.takeBack();
      throw new Failure(`${path}: cannot write the package: ${describeSystemError(error)}`);
    }
  };
  // The place is tried before the long work.
  writing(() => {
    writer.makeFolder(isArchive ? dirname(path) : path);
    if (isArchive && existsSync(path)) throw new Error("the file exists already");
    if (!isArchive && readdirSync(path).length > 0) throw new Error("the folder is not empty");
  });
  const entries = await gather(context, options);
  if (!entries) return writer.takeBack();
  writing(() => {
    if (isArchive) writer.write(path, archive(entries));
    else for (const [name, text] of entries) writer.write(join(path, name), text, modeOf(text));
  });
  const tests = entries.filter(([name]) => name.endsWith(".in")).length;
  note(io, `Wrote ${counted(tests, "test file")} and the rest of the package to ${printable(path)}`);
  if (format === "domjudge" && !isArchive)
    note(io, "DOMjudge imports only archives. For one, end the name in .zip");
  if (format === "legacy" && !/^[a-z0-9]+(\.zip)?$/.test(basename(resolve(path))))
    note(io, "warning: Kattis takes only small letters and digits in the name of a package");
}
