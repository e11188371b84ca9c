import { readdirSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { printable } from "@gridwright/io-core";
import { Failure } from "../exit.js";
import { describeSystemError } from "../io/input.js";
import { note } from "../io/messages.js";
import { EXTENSIONS, languageOf } from "../programs/languages.js";
import { findOnPath } from "../programs/launch.js";

/** Files from a memory stick or an archive are often all marked executable, so these are never taken for programs. */
const DOCUMENT = /\.(txt|md|pdf|docx?|csv|json|zip|in|ans|h|hpp|o|class|pyc)$/i;

function programsIn(folder: string, kept: string | undefined): string[] {
  const entries = readdirSync(folder, { withFileTypes: true }).filter(
    ({ name }) => !/^(\.|__|node_modules$)/.test(name),
  );
  return entries
    .sort((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }))
    .flatMap((entry) => {
      const path = join(folder, entry.name);
      if (entry.isDirectory()) return resolve(path) === kept ? [] : programsIn(path, kept);
      if (languageOf(path) || (!DOCUMENT.test(path) && findOnPath(resolve(path)))) return [path];
      note(`Skipping ${printable(path)}, which is not executable, and not one of ${EXTENSIONS}`);
      return [];
    });
}

/** The files that `paths` name, and the programs in its folders at any depth, except in the folder of kept outputs. */
export function findPrograms(paths: readonly string[], kept?: string): string[] {
  const programs = paths.flatMap((path) => {
    try {
      return statSync(path).isDirectory() ? programsIn(path, kept && resolve(kept)) : [path];
    } catch (error) {
      throw new Failure(`${path}: cannot read it: ${describeSystemError(error)}`);
    }
  });
  if (programs.length === 0) throw new Error(`there is no program in ${paths.join(" or ")}`);
  return [...new Set(programs)];
}
