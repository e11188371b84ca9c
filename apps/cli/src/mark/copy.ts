// Copying what a student handed in, without what tools have left in it.
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, extname, join } from "node:path";
import { grouped, printable } from "@gridwright/io-core";
import { decode, describeSystemError } from "../io/input.js";
import { MIB } from "../judge/limits.js";
import { languageOf } from "../languages/languages.js";
import { type Entry, type FileEntry, isZip, openZip, withoutHidden } from "./entries.js";

const MAX_BYTES = 256 * MIB;
const MAX_ENTRIES = 5000;
const MAX_DEPTH = 40;

/** Folders that tools make, by their names. */
const TOOL_FOLDERS = ["node_modules", "venv", "site-packages", "__pycache__", "CMakeFiles"];
/** Others are known by an entry: environments of Python and conda, caches such as Cargo's, and pages of Javadoc and Doxygen. */
const TOOL_MARKS = [
  "pyvenv.cfg",
  "conda-meta",
  "CACHEDIR.TAG",
  "element-list",
  "package-list",
  "doxygen.css",
];

/** A source of Python can name its own encoding, in its first two lines. */
const NAMES_ENCODING = /^(.*\n)?[ \t]*#.*coding[:=]/;
/** These errors come from a file's name, and not from our disk. */
const BAD_NAMES = ["EEXIST", "ENOTDIR", "EISDIR", "ENAMETOOLONG", "EINVAL", "ERR_INVALID_ARG_VALUE"];

/** What a student handed in cannot be used. */
export class Unusable extends Error {}

export interface Copy {
  /** Its path in the workspace. */
  readonly path: string;
  /** Its path in what the student handed in. It is empty if that was this file alone. */
  readonly original: string;
}

async function reading<T>(path: string, read: () => T | Promise<T>): Promise<T> {
  try {
    return await read();
  } catch (error) {
    throw new Unusable(`cannot read ${printable(path) || "it"}: ${describeSystemError(error)}`);
  }
}

/** Some compilers refuse a byte order mark, or a comment that is not UTF-8. Decoding drops the one and replaces the other's letters. */
function plainSource(bytes: Buffer): Buffer {
  const text = decode(bytes);
  return NAMES_ENCODING.test(text) ? bytes : Buffer.from(text);
}

class Copier {
  readonly copies: Copy[] = [];
  private bytes = 0;
  private entries = 0;

  constructor(private readonly root: string) {}

  /** `isTop` holds for the student's own folder, and for one that only has wrapping around it. */
  async copy(entry: Entry, path: string, depth: number, isTop: boolean): Promise<void> {
    if (++this.entries > MAX_ENTRIES) throw new Unusable(`it has more than ${grouped(MAX_ENTRIES)} files`);
    if (depth > MAX_DEPTH) throw new Unusable(`its folders and zips are more than ${MAX_DEPTH} deep`);
    if (entry.kind === "file" && isZip(entry)) {
      this.count(entry);
      return this.copy(await reading(path, () => openZip(entry)), path, depth, isTop);
    }
    if (entry.kind === "file") return this.copyFile(entry, { path, original: path });
    if (entry.kind !== "folder" || (depth > 0 && TOOL_FOLDERS.includes(entry.name))) return;
    const entries = withoutHidden(await reading(path, entry.list));
    if (!isTop && entries.some(({ name }) => TOOL_MARKS.includes(name))) return;
    for (const each of entries)
      await this.copy(each, join(path, each.name), depth + 1, isTop && entries.length === 1);
  }

  /** Each copy can be executed, since a zip or a download loses that bit. What is run goes by a file's name and first bytes. */
  async copyFile(file: FileEntry, copy: Copy): Promise<void> {
    this.count(file);
    const bytes = await reading(copy.original, file.read);
    const target = join(this.root, copy.path);
    try {
      mkdirSync(dirname(target), { recursive: true });
      writeFileSync(target, languageOf(target) ? plainSource(bytes) : bytes, { flag: "wx", mode: 0o755 });
    } catch (error) {
      if (!BAD_NAMES.includes((error as NodeJS.ErrnoException).code ?? "")) throw error;
      throw new Unusable(`cannot copy ${printable(copy.original)}: ${describeSystemError(error)}`);
    }
    this.copies.push(copy);
  }

  private count({ name, size }: FileEntry): void {
    this.bytes += size;
    if (this.bytes > MAX_BYTES)
      throw new Unusable(`with ${printable(name)} its files pass ${MAX_BYTES / MIB} MiB`);
  }
}

/** Copies a student's files into the folder `root`, with any zip unpacked. Throws `Unusable`. */
export async function copyFiles(entry: Entry, root: string): Promise<Copy[]> {
  if (entry.kind === "other") throw new Unusable("it is neither a file nor a folder");
  const copier = new Copier(root);
  // A lone file bears the student's name, which must not matter: numbers.py would hide a module of Python's own.
  if (entry.kind === "file" && !isZip(entry))
    await copier.copyFile(entry, { path: `Main${extname(entry.name)}`, original: "" });
  else await copier.copy(entry, "", 0, true);
  return copier.copies;
}
