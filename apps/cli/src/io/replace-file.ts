// Writing a file that the user has named. It is the old file or the new one at every moment, through a crash or a full disk.
import {
  accessSync,
  chmodSync,
  constants,
  existsSync,
  fstatSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join } from "node:path";
import { InputError, MAX_FILE_BYTES, printable } from "@gridwright/io-core";
import { Failure } from "../exit.js";
import { decode, TOO_LARGE } from "./input.js";
import { cannotWrite } from "./output.js";

/** The refusal to replace a file that holds something else than `wanted`. */
const leftAlone = (path: string, wanted: string, why: string): Failure =>
  new Failure(`${printable(path)}: the file is left as it is, since it does not hold ${wanted}: ${why}`);

/** Whether the path is that of a pipe, a device or a folder. */
export const isSpecial = (path: string): boolean => existsSync(path) && !statSync(path).isFile();

/** The file that a symbolic link leads to, which is the one to replace. */
export const realPathOf = (path: string): string => (existsSync(path) ? realpathSync(path) : path);

function requireWritable(path: string): void {
  if (isSpecial(path)) throw new Error("it is not an ordinary file");
  accessSync(dirname(realPathOf(path)), constants.W_OK);
  if (!existsSync(path)) return;
  accessSync(path, constants.W_OK);
  const file = statSync(path, { bigint: true });
  const output = fstatSync(1, { bigint: true });
  if (file.ino === output.ino && file.dev === output.dev) throw new Error("standard output goes there too");
}

/**
 * What `read` makes of a file that is about to be replaced, or undefined if it is missing or empty. Throws a `Failure` if it
 * cannot be written, or if `read` throws an `InputError`, which shows that the file holds something else than `wanted`.
 */
export function readBeforeReplacing<T>(
  path: string,
  wanted: string,
  read: (text: string) => T,
): T | undefined {
  try {
    requireWritable(path);
    if (!existsSync(path)) return undefined;
    if (statSync(path).size > MAX_FILE_BYTES) throw new Error(TOO_LARGE);
    const text = decode(readFileSync(path));
    return /\S/.test(text) ? read(text) : undefined;
  } catch (error) {
    if (!(error instanceof InputError)) throw cannotWrite(path, error);
    throw leftAlone(path, wanted, (error.line ? `line ${error.line}: ` : "") + error.message);
  }
}

/**
 * Writes a draft beside the file, and renames it once it is whole. Throws a `Failure`.
 * The library write-file-atomic takes a short write for a whole one, so on a full disk it puts half a file in place.
 */
export function replaceFile(path: string, data: string | Uint8Array): void {
  const target = realPathOf(path);
  const draft = join(dirname(target), `.${basename(target).slice(0, 50)}.${process.pid}.draft`);
  try {
    rmSync(draft, { force: true });
    const mode = statSync(target, { throwIfNoEntry: false })?.mode;
    writeFileSync(draft, data, { flag: "wx", mode, flush: true });
    if (mode !== undefined) chmodSync(draft, mode);
    renameSync(draft, target);
  } catch (error) {
    if (existsSync(draft)) rmSync(draft);
    throw cannotWrite(path, error);
  }
}
