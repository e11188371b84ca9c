// Measuring and removing the folders that programs write in. A program chooses their names, modes and depth.
import { spawnSync } from "node:child_process";
import { lstatSync, readdirSync, rmSync, statfsSync } from "node:fs";
import { sep } from "node:path";

/** Each file counts for at least a block, so that empty ones are limited too. */
const BLOCK = 4096;

/**
 * Node's own removal gives up on a folder that is read-only, or deeper than a path may be long. It would also follow a link
 * that a dying program puts in a folder's place.
 */
const REMOVE =
  'command -p rm -rf -- "$1" || { command -p chmod -R u+rwx -- "$1"; command -p rm -rf -- "$1"; }';

export function removeFolder(path: string): void {
  if (process.platform === "win32") rmSync(path, { recursive: true, force: true, maxRetries: 3 });
  else if (spawnSync("/bin/sh", ["-c", REMOVE, "sh", path]).status !== 0)
    throw new Error(`cannot remove ${path}`);
}

/** The bytes in a folder. The count stops once it passes `most`, and what cannot be counted is taken to pass it. */
export function bytesIn(folder: string, most: number = Number.POSITIVE_INFINITY): number {
  let total = 0;
  const paths = [Buffer.from(folder)];
  for (const path of paths) {
    try {
      const stats = lstatSync(path);
      total += Math.max(BLOCK, stats.size);
      if (total > most) break;
      if (!stats.isDirectory()) continue;
      for (const name of readdirSync(path, "buffer"))
        paths.push(Buffer.concat([path, Buffer.from(sep), name]));
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      // Otherwise the program has just removed it.
      if (code === "EACCES" || code === "ENAMETOOLONG") return Number.POSITIVE_INFINITY;
    }
  }
  return total;
}

/** A file system with no size, such as ramfs, reports no blocks at all. */
export function freeBytes(folder: string): number {
  const { blocks, bavail, bsize } = statfsSync(folder);
  return blocks === 0 ? Number.POSITIVE_INFINITY : bavail * bsize;
}
