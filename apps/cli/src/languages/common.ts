// What several languages use.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import { decode } from "../io/input.js";

const ASKING_MILLISECONDS = 60_000;

export const isWindows: boolean = process.platform === "win32";

export const executable = (name: string): string => (isWindows ? `${name}.exe` : name);

/** A compiler would take a name that starts so for a flag, or for a file of flags. */
export const asArgument = (path: string): string => (/^[-@+]/.test(path) ? `.${sep}${path}` : path);

/** What a tool says of itself, or undefined if it fails. No one's program is involved. */
export function ask(tool: string, ...args: string[]): { stdout: string; stderr: string } | undefined {
  const answer = spawnSync(tool, args, { encoding: "utf8", input: "", timeout: ASKING_MILLISECONDS });
  return answer.status === 0 ? answer : undefined;
}

export const readText = (root: string, source: string): string => decode(readFileSync(join(root, source)));

/** The folder of a relative path, and those above it up to `.`, nearest first. */
export function foldersAbove(path: string): string[] {
  const folder = dirname(path);
  return folder === "." ? [folder] : [folder, ...foldersAbove(folder)];
}

/** The items that pass the test, or all of them if none does. */
export function preferring<T>(items: readonly T[], test: (item: T) => boolean): readonly T[] {
  return items.some(test) ? items.filter(test) : items;
}

/** Any script can be run. */
export const ANY_TEXT: RegExp = /^/;
