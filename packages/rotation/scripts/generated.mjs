import { existsSync, readFileSync, writeFileSync } from "node:fs";

/**
 * Writes a generated source, and leaves an equal one alone so that nothing that watches it starts again.
 * @param {string} path
 * @param {string} source
 */
export function writeGenerated(path, source) {
  if (!existsSync(path) || readFileSync(path, "utf8") !== source) writeFileSync(path, source);
}
