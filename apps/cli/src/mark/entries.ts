// Folders and zips as one kind of tree, so that a class is read alike however it is packed.
import { isUtf8 } from "node:buffer";
import {
  existsSync,
  lstatSync,
  readdirSync,
  readFileSync,
  realpathSync,
  type Stats,
  statSync,
} from "node:fs";
import { sep } from "node:path";
import { buffer } from "node:stream/consumers";
import { crc32 } from "node:zlib";
import { fromBufferPromise, getFileNameLowLevel, type Entry as ZipEntry, type ZipFile } from "yauzl";

export interface FileEntry {
  readonly kind: "file";
  readonly name: string;
  readonly size: number;
  read(): Promise<Buffer>;
}

export interface FolderEntry {
  readonly kind: "folder";
  readonly name: string;
  /** All that it holds, hidden or not. */
  list(): Entry[];
}

/** `other` is a link, a pipe or a device. */
export type Entry = FileEntry | FolderEntry | { readonly kind: "other"; readonly name: string };

/** The bits of a Unix mode that give a file's type, and their value for a link. */
const TYPE_BITS = 0o170000;
const LINK = 0o120000;

/** Windows and macOS hide their own files by other means than a dot. */
const isHidden = (name: string): boolean => /^(\.|(__MACOSX|Thumbs\.db|desktop\.ini)$)/.test(name);

export const isZip = ({ name }: FileEntry): boolean => /\.zip$/i.test(name);

export const withoutHidden = <Named extends Pick<Entry, "name">>(entries: readonly Named[]): Named[] =>
  entries
    .filter(({ name }) => !isHidden(name))
    .sort((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }));

export interface DiskRules {
  /** Whether to leave out the folder with this real path. */
  isLeftOut(real: string): boolean;
  /** The levels from this one down at which a link is followed. Below those a student could have made it. */
  readonly linkLevels: number;
}

function statsOf(path: Buffer, followsLink: boolean): Stats {
  return followsLink && existsSync(path) ? statSync(path) : lstatSync(path);
}

/** Paths are bytes, since a name need not be UTF-8. */
export function onDisk(path: Buffer, name: string, rules: DiskRules): Entry[] {
  const stats = statsOf(path, rules.linkLevels > 0);
  if (stats.isFile()) return [{ kind: "file", name, size: stats.size, read: async () => readFileSync(path) }];
  if (!stats.isDirectory()) return [{ kind: "other", name }];
  if (rules.isLeftOut(realpathSync.native(path))) return [];
  const below = { ...rules, linkLevels: rules.linkLevels - 1 };
  const list = (): Entry[] =>
    readdirSync(path, "buffer").flatMap((own) =>
      onDisk(Buffer.concat([path, Buffer.from(sep), own]), own.toString().normalize(), below),
    );
  return [{ kind: "folder", name, list }];
}

/** macOS and Info-ZIP write UTF-8 without saying so, and some programs of Windows write backslashes. */
function pathIn({ generalPurposeBitFlag, fileNameRaw, extraFields }: ZipEntry): string[] {
  const path = isUtf8(fileNameRaw)
    ? fileNameRaw.toString()
    : getFileNameLowLevel(generalPurposeBitFlag, fileNameRaw, extraFields, false);
  return path.normalize().split(/[/\\]/);
}

async function unpack(zip: ZipFile, entry: ZipEntry): Promise<Buffer> {
  if (entry.isEncrypted()) throw new Error("its zip needs a password");
  const bytes = await buffer(await zip.openReadStreamPromise(entry));
  if (crc32(bytes) !== entry.crc32) throw new Error("its zip is damaged");
  return bytes;
}

interface Branch {
  readonly folders: Map<string, Branch>;
  readonly files: Entry[];
}

const newBranch = (): Branch => ({ folders: new Map(), files: [] });

const asFolder = (name: string, { folders, files }: Branch): FolderEntry => ({
  kind: "folder",
  name,
  list: () => [...files, ...Array.from(folders, ([own, branch]) => asFolder(own, branch))],
});

/** A file is unpacked only when it is read. A path that leads out of the zip has the hidden name `..` in it. */
export async function openZip(file: FileEntry): Promise<FolderEntry> {
  const zip = await fromBufferPromise(await file.read(), { decodeStrings: false });
  const top = newBranch();
  for await (const entry of zip.eachEntry()) {
    const parts = pathIn(entry);
    const name = parts.pop();
    let branch = top;
    for (const part of parts.filter((each) => each !== "" && each !== ".")) {
      const next = branch.folders.get(part) ?? newBranch();
      branch.folders.set(part, next);
      branch = next;
    }
    if (!name) continue;
    const isLink = ((entry.externalFileAttributes >>> 16) & TYPE_BITS) === LINK;
    const read = (): Promise<Buffer> => unpack(zip, entry);
    branch.files.push(
      isLink ? { kind: "other", name } : { kind: "file", name, size: entry.uncompressedSize, read },
    );
  }
  return asFolder(file.name, top);
}
