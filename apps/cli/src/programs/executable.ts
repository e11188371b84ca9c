// What a file's first bytes say that it is. Its executable bit says nothing: files from a memory stick or an archive often
// all have it, and a shell takes any such file that the system cannot start for a script of its own.
import { closeSync, openSync, readSync } from "node:fs";

/** The headers of native executables, in hexadecimal. Each takes in the file's type, which tells it from an object file. */
const ELF = /^7f454c46.{24}(0[23]00|000[23])/;
const MACH_O = /^(cffaedfe.{16}02|cafebabe0000000)/;
const WINDOWS = /^4d5a/;

const BY_PLATFORM: Partial<Record<NodeJS.Platform, RegExp>> = { win32: WINDOWS, darwin: MACH_O };
const NATIVE = BY_PLATFORM[process.platform] ?? ELF;

function startOf(path: string): Buffer {
  const file = openSync(path, "r");
  try {
    const start = Buffer.alloc(256);
    return start.subarray(0, readSync(file, start));
  } finally {
    closeSync(file);
  }
}

const shebangIn = (start: Buffer): string | undefined =>
  /^#!([ \t]*[^\s\0][^\n]*)/.exec(start.toString("utf8"))?.[1];

/** The first line of a script, after its `#!`. Undefined for any other file, or if the line names no interpreter. */
export const shebangOf = (path: string): string | undefined => shebangIn(startOf(path));

/** Whether the system itself can start the file: it is a native executable, or a script that starts with `#!`. */
export function isExecutable(path: string): boolean {
  const start = startOf(path);
  return shebangIn(start) !== undefined || NATIVE.test(start.toString("hex"));
}

export const NO_PROGRAM = 'it is no source file or native executable, and does not start with "#!"';
