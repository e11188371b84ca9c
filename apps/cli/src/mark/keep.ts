// `--keep`: the inputs, and for each student a folder with the outputs and a report.
import { rmSync } from "node:fs";
import { join } from "node:path";
import { InputError, type Problem, printable, type TestFile } from "@gridwright/io-core";
import { Failure } from "../exit.js";
import { describeSystemError } from "../io/input.js";
import { makeFolder } from "../io/make-folder.js";
import { readBeforeReplacing, replaceFile } from "../io/replace-file.js";
import { FileNames } from "./file-names.js";
import type { Student } from "./students.js";

const REPORT = "report.txt";
const FAILING = "failing.txt";

const outputName = ({ group, name }: TestFile): string => `${group}-${name}.out`;

function requireFolder(path: string): void {
  try {
    makeFolder(path);
  } catch (error) {
    throw new Failure(`${path}: cannot make the folder: ${describeSystemError(error)}`);
  }
}

function save(folder: string, name: string, contents: string | Buffer): void {
  requireFolder(folder);
  replaceFile(join(folder, name), contents);
}

/** Where one program's files are kept. */
export interface Shelf {
  saveOutput(file: TestFile, output: Buffer): void;
  /** Returns its path from the student's report. */
  saveFailing(input: string): string;
}

export class Keeper {
  private readonly folders: ReadonlyMap<Student, string>;

  /** Saves the inputs at once. `students` is the whole class, so that `--only` finds each one's folder again. */
  constructor(
    folder: string,
    problem: Problem,
    private readonly files: readonly TestFile[],
    students: readonly Student[],
  ) {
    requireFolder(folder);
    for (const { group, name, puzzles } of files) {
      const path = join(folder, `${group}-${name}.in`);
      const text = problem.formatInput(puzzles);
      readBeforeReplacing(path, "this input", (old) => {
        if (old !== text) throw new InputError("give --keep another folder");
      });
      replaceFile(path, text);
    }
    const names = new FileNames();
    this.folders = new Map(
      students.map((student) => [student, join(folder, `${names.take(student.name)}-outputs`)]),
    );
  }

  /**
   * A shelf for each of the student's entry points, in a folder of its own if there are several. What an earlier run kept is
   * cleared away, since it would pass for this run's.
   */
  shelvesFor(student: Student, entries: readonly string[]): Shelf[] {
    const top = this.folderOf(student);
    const names = new FileNames();
    const folders = entries.map((entry) => (entries.length > 1 ? names.take(entry) : ""));
    requireFolder(top);
    readBeforeReplacing(join(top, REPORT), "this student's report", (old) => {
      if (!old.startsWith(printable(student.name))) throw new InputError("give --keep another folder");
    });
    rmSync(join(top, REPORT), { force: true });
    for (const folder of new Set(["", ...folders]))
      for (const name of [FAILING, ...this.files.map(outputName)])
        rmSync(join(top, folder, name), { force: true });
    return folders.map((folder) => ({
      saveOutput: (file, output) => save(join(top, folder), outputName(file), output),
      saveFailing(input) {
        save(join(top, folder), FAILING, input);
        return join(folder, FAILING);
      },
    }));
  }

  /** The report starts with the student's name. */
  saveReport(student: Student, report: string): void {
    save(this.folderOf(student), REPORT, report);
  }

  private folderOf(student: Student): string {
    return this.folders.get(student) as string;
  }
}
