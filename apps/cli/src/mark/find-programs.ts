import { readdirSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { printable } from "@gridwright/io-core";
import { Failure } from "../exit.js";
import { describeSystemError } from "../io/input.js";
import { type Io, note } from "../io/io.js";
import { isExecutable } from "../programs/executable.js";
import { EXTENSIONS, languageOf } from "../programs/languages.js";
import { canRead, findOnPath } from "../programs/startable.js";

/** A script or an executable also needs its executable bit. */
const isProgram = (path: string): boolean =>
  languageOf(path) !== undefined ||
  (canRead(path) && isExecutable(path) && findOnPath(resolve(path)) !== null);

function programsIn(io: Io, folder: string, kept: string | undefined): string[] {
  const entries = readdirSync(folder, { withFileTypes: true }).filter(
    ({ name }) => !/^(\.|__|node_modules$)/.test(name),
  );
  return entries
    .sort((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }))
    .flatMap((entry) => {
      const path = join(folder, entry.name);
      if (entry.isDirectory()) return resolve(path) === kept ? [] : programsIn(io, path, kept);
      if (isProgram(path)) return [path];
      note(
        io,
        `Skipping ${printable(path)}, which is no executable or "#!" script that may be run, and not one of ${EXTENSIONS}`,
      );
      return [];
    });
}

/** The files that `paths` name, and the programs in its folders at any depth, except in the folder of kept outputs. */
export function findPrograms(io: Io, paths: readonly string[], kept?: string): string[] {
  const programs = paths.flatMap((path) => {
    try {
      return statSync(path).isDirectory() ? programsIn(io, path, kept && resolve(kept)) : [path];
    } catch (error) {
      throw new Failure(`${path}: cannot read it: ${describeSystemError(error)}`);
    }
  });
  if (programs.length === 0) throw new Error(`there is no program in ${paths.join(" or ")}`);
  return [...new Set(programs)];
}
