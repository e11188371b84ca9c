// Classes of students, for the tests of `mark`. Files are given as an object from path to contents.
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { zipSync } from "fflate";
import { expect } from "vitest";
import { canConfine } from "../../../../tooling/testing/bubblewrap.js";
import { saveIn } from "./programs.js";
import { folder, run, save } from "./run.js";

/** One floor, whose only right answer is `R*`. */
export const ONE_FLOOR = "1\n1 2 0 1 0 0\n";

export const zipOf = (files, options) =>
  Buffer.from(
    zipSync(
      Object.fromEntries(Object.entries(files).map(([path, text]) => [path, Buffer.from(text)])),
      options,
    ),
  );

/** The same files, in a folder. */
export const under = (parent, files) =>
  Object.fromEntries(Object.entries(files).map(([path, text]) => [`${parent}/${path}`, text]));

let folders = 0;

/** Writes the files into a new folder, and returns its name. */
export function folderOf(files) {
  const name = `class${++folders}`;
  mkdirSync(join(folder, name));
  for (const [path, text] of Object.entries(under(name, files))) saveIn(path, text);
  return name;
}

export function rowsOf({ stdout, stderr }) {
  expect(stdout, stderr).not.toBe("");
  return stdout.trimEnd().split("\n").map(JSON.parse);
}

/** The command line that marks on `ONE_FLOOR`, under bubblewrap if this machine has it. */
export const marking = (args) =>
  `grinder mark --input ${save("floor.txt", ONE_FLOOR)} --format json --limit 600 ${canConfine ? "" : "--unconfined"} ${args}`;

export const markClass = async (files, flags = "") =>
  rowsOf(await run(marking(`${flags} ${folderOf(files)}`)));

/** The rows of one student, each with the path of its entry point. */
export async function markStudent(files, flags = "") {
  const rows = await markClass(under("ann", files), flags);
  return rows.map((row) => ({ ...row, entry: row.program.split(/[/\\]/).slice(2).join("/") }));
}
