import { closeSync, createReadStream, fstatSync, openSync, readFileSync } from "node:fs";
import { getSystemErrorMap } from "node:util";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { describeError, InputError, MAX_FILE_BYTES } from "@gridwright/io-core";
import { Failure } from "../exit.js";
import type { Io } from "./io.js";

export const STANDARD_INPUT = "-";

/** A file's text, and the name that messages give it. */
export interface Source {
  readonly name: string;
  readonly text: string;
}

export const nameOf = (path: string): string => (path === STANDARD_INPUT ? "<stdin>" : path);

/** A failed system call in plain words, such as "no such file or directory". */
export function describeSystemError(error: unknown): string {
  const { errno = 0, message } = error as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno)?.[1] ?? message;
}

/** An open file's bytes, or undefined if there are more than the limit. A pipe or a terminal is read through `openStream`. */
export async function readOpenFile(
  fd: number,
  openStream: () => AsyncIterable<Buffer>,
): Promise<Buffer | undefined> {
  const stats = fstatSync(fd);
  if (stats.isDirectory()) throw new Error("it is a folder");
  if (stats.isFile()) return stats.size > MAX_FILE_BYTES ? undefined : readFileSync(fd);
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of openStream()) {
    size += chunk.length;
    if (size > MAX_FILE_BYTES) return undefined;
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

async function readNamedFile(path: string): Promise<Buffer | undefined> {
  const fd = openSync(path, "r");
  let stream: AsyncIterable<Buffer> | undefined;
  try {
    return await readOpenFile(fd, () => {
      stream = createReadStream("", { fd });
      return stream;
    });
  } finally {
    // A stream closes the file itself.
    if (!stream) closeSync(fd);
  }
}

/** Those whose standard input has been read. Flags name files too, and a second read would find it empty. */
const drained = new WeakSet<Io>();

/** The file's bytes, or undefined if there are more than the limit. */
export async function readBytes(io: Io, path: string): Promise<Buffer | undefined> {
  if (drained.has(io)) requireOneStandardInput(STANDARD_INPUT, path);
  if (path === STANDARD_INPUT) drained.add(io);
  try {
    return await (path === STANDARD_INPUT ? io.readInput() : readNamedFile(path));
  } catch (error) {
    throw new Failure(`${nameOf(path)}: cannot read the file: ${describeSystemError(error)}`);
  }
}

export const TOO_LARGE = "the file is larger than the limit of 256 MiB";

export const decode = (bytes: Buffer): string => legacyHookDecode(bytes, "utf-8");

export async function readSource(io: Io, path: string = STANDARD_INPUT): Promise<Source> {
  const bytes = await readBytes(io, path);
  if (!bytes) throw new Failure(`${nameOf(path)}: ${TOO_LARGE}`);
  return { name: nameOf(path), text: decode(bytes) };
}

/** Runs `read` on the text, and puts the file's name on any complaint about it. */
export function within<T>({ name, text }: Source, read: (text: string) => T): T {
  try {
    return read(text);
  } catch (error) {
    throw error instanceof InputError ? new Failure(describeError(error, name)) : error;
  }
}

export async function readWith<T>(io: Io, path: string | undefined, read: (text: string) => T): Promise<T> {
  return within(await readSource(io, path), read);
}

export function requireOneStandardInput(...paths: (string | undefined)[]): void {
  if (paths.filter((path) => path === STANDARD_INPUT).length > 1)
    throw new Error("only one file can be standard input");
}
