// `--keep`: the inputs, and a folder of outputs for each program.
import { join } from "node:path";
import { InputError, type Problem, type TestFile } from "@gridwright/io-core";
import { Failure } from "../exit.js";
import { describeSystemError } from "../io/input.js";
import { makeFolder } from "../io/make-folder.js";
import { readBeforeReplacing, replaceFile } from "../io/replace-file.js";

/** The most characters of a program's path that go into the name of its folder. */
const MAX_STEM = 80;

function requireFolder(path: string): void {
  try {
    makeFolder(path);
  } catch (error) {
    throw new Failure(`${path}: cannot make the folder: ${describeSystemError(error)}`);
  }
}

export class Keeper {
  /** The names of the programs' folders, in small letters, since some file systems ignore case. */
  private readonly taken = new Set<string>();

  /** Saves the inputs at once. */
  constructor(
    private readonly folder: string,
    problem: Problem,
    files: readonly TestFile[],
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
  }

  /** Gives the program a folder of its own, and returns a function that saves an output there. */
  saverFor(program: string): (file: TestFile, output: Buffer) => void {
    // With no dots, the name cannot be that of a source file, or lead out of the folder.
    const flat = program.replace(/^[./\\]+/, "").replace(/[./\\:]/g, "-");
    const stem = `${flat.slice(-MAX_STEM)}-outputs`;
    let own = stem;
    for (let copy = 2; this.taken.has(own.toLowerCase()); copy++) own = `${stem}-${copy}`;
    this.taken.add(own.toLowerCase());
    const folder = join(this.folder, own);
    return ({ group, name }, output) => {
      requireFolder(folder);
      replaceFile(join(folder, `${group}-${name}.out`), output);
    };
  }
}
