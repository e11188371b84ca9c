// Who is in the class: each entry of its folder or zip that is not hidden, and each other file on the command line.
import { existsSync, realpathSync } from "node:fs";
import { basename, join, parse, resolve } from "node:path";
import { printable, quote } from "@gridwright/io-core";
import { Failure } from "../exit.js";
import { describeSystemError } from "../io/input.js";
import { type Entry, type FileEntry, isZip, onDisk, openZip, withoutHidden } from "./entries.js";

export interface Student {
  readonly name: string;
  /** As the user would write it. A zip counts as a folder in it. */
  readonly path: string;
  readonly entry: Entry;
}

/** The class and its own entries may be links, which only the teacher can have made. */
const LINK_LEVELS = 2;

/** Compressing a folder gives a zip of the same name with that folder in it. */
async function studentsInZip(path: string, zip: FileEntry): Promise<Student[]> {
  const entries = withoutHidden((await openZip(zip)).list());
  const [first] = entries;
  if (entries.length !== 1 || first.kind !== "folder") return studentsAmong(path, entries);
  const inner = withoutHidden(first.list());
  if (first.name === parse(zip.name).name) return studentsAmong(join(path, first.name), inner);
  const bundles = inner.filter((each) => each.kind === "folder" || (each.kind === "file" && isZip(each)));
  if (bundles.length <= 1) return studentsAmong(path, entries);
  throw new Failure(
    `${path}: it holds only the folder ${quote(first.name)}, which could be the class or its only student. Unpack it, and name the folder that holds the students`,
  );
}

const studentsAmong = (folder: string, entries: readonly Entry[]): Student[] =>
  entries.map((entry) => ({ name: entry.name, path: join(folder, entry.name), entry }));

async function studentsAt(path: string, kept: string | undefined): Promise<Student[]> {
  const rules = { isLeftOut: (real: string) => real === kept, linkLevels: LINK_LEVELS };
  const [entry] = onDisk(Buffer.from(path), basename(path).normalize(), rules);
  if (!entry)
    throw new Failure(`${path}: what --keep saves there would be taken for students. Give it another folder`);
  if (entry.kind === "file" && isZip(entry)) return studentsInZip(path, entry);
  if (entry.kind === "folder") return studentsAmong(path, withoutHidden(entry.list()));
  return [{ name: path, path, entry }];
}

/** The folder of `--keep` is no student's, wherever it lies. */
export async function findStudents(paths: readonly string[], keep: string | undefined): Promise<Student[]> {
  const kept = keep !== undefined && existsSync(keep) ? realpathSync.native(keep) : undefined;
  const distinct = new Map(paths.map((path) => [resolve(path), path]));
  const students: Student[] = [];
  for (const path of distinct.values()) {
    const found = await studentsAt(path, kept).catch((error) => {
      throw error instanceof Failure
        ? error
        : new Failure(`${path}: cannot read it: ${describeSystemError(error)}`);
    });
    if (found.length === 0) throw new Error(`there is no student in ${path}`);
    // Two classes may have students of the same name.
    for (const student of found)
      students.push(distinct.size > 1 ? { ...student, name: student.path } : student);
  }
  return students;
}

/** The student with this name, or else with this name before an extension, or else with these letters in the name. */
export function studentCalled(wanted: string, students: readonly Student[]): Student {
  const folded = (name: string): string => name.normalize().toLowerCase();
  const tests: ((student: Student) => boolean)[] = [
    ({ name, path }) => name === wanted || resolve(path) === resolve(wanted),
    ({ entry }) => folded(parse(entry.name).name) === folded(wanted),
    ({ name }) => folded(name).includes(folded(wanted)),
  ];
  const found = tests.map((test) => students.filter(test)).find(({ length }) => length > 0);
  if (!found) throw new Error(`no student is called ${quote(wanted)}`);
  if (found.length === 1) return found[0];
  throw new Error(`${quote(wanted)} could be ${found.map(({ name }) => printable(name)).join(" or ")}`);
}
