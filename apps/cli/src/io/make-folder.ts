import { existsSync, mkdirSync } from "node:fs";
import { dirname, resolve } from "node:path";

/**
 * Makes a folder and those above it, and returns the ones that were new, outermost first.
 * Node's own `recursive` tries for ever where a folder exists but can hold no other, as in /proc.
 */
export function makeFolder(path: string): string[] {
  const folder = resolve(path);
  if (existsSync(folder)) return [];
  const above = dirname(folder) === folder ? [] : makeFolder(dirname(folder));
  mkdirSync(folder);
  return [...above, folder];
}
