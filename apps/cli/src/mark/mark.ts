import { basename, extname, join, resolve } from "node:path";
import { counted, InputError, printable, type TestFile } from "@gridwright/io-core";
import { contest } from "#contest";
import { EXIT, Failure } from "../exit.js";
import { parserOf, type Served } from "../extras.js";
import { describeSystemError, readWith, STANDARD_INPUT } from "../io/input.js";
import { longRun } from "../io/long-run.js";
import { makeFolder } from "../io/make-folder.js";
import { note, writeError } from "../io/messages.js";
import { print } from "../io/output.js";
import { readBeforeReplacing, replaceFile } from "../io/replace-file.js";
import { tableAsCsv, tableAsText } from "../io/table.js";
import { CompileError, compile, NoCompiler } from "../programs/compile.js";
import { isExecutable, NO_PROGRAM } from "../programs/executable.js";
import { languageOf } from "../programs/languages.js";
import { CannotStart, canRead, requireStartable } from "../programs/launch.js";
import { type Judge, type LimitFlags, openJudge, runTrial, type Trial } from "../programs/trial.js";
import { findPrograms } from "./find-programs.js";
import { addUp, type FileMark, type Marks, markFile, marksTable } from "./marks.js";

export interface MarkFlags extends LimitFlags {
  readonly input?: string;
  readonly keep?: string;
  readonly format: string;
}

type OnTrial = (file: TestFile, trial: Trial) => void;

async function testFiles(served: Served, flags: MarkFlags): Promise<TestFile[]> {
  const { input } = flags;
  if (input === undefined) return [...contest.testSet()];
  const name = input === STANDARD_INPUT ? "stdin" : basename(input, extname(input));
  return [{ group: "input", name, puzzles: await readWith(input, parserOf(served, flags)) }];
}

/** Saves the inputs in `folder`. Returns a function that gives each program a folder there, and saves its outputs. */
function keeper(
  { problem }: Served,
  folder: string,
  files: readonly TestFile[],
): (program: string) => OnTrial {
  const make = (path: string): string => {
    try {
      makeFolder(path);
      return path;
    } catch (error) {
      throw new Failure(`${path}: cannot make the folder: ${describeSystemError(error)}`);
    }
  };
  for (const { group, name, puzzles } of files) {
    const [path, text] = [join(make(folder), `${group}-${name}.in`), problem.formatInput(puzzles)];
    readBeforeReplacing(path, "this input", (old) => {
      if (old !== text) throw new InputError("give --keep another folder");
    });
    replaceFile(path, text);
  }
  const taken = new Set<string>();
  return (program) => {
    // With no dots, the name cannot be that of a source file, or lead out of the folder.
    const stem = `${program
      .replace(/^[./\\]+/, "")
      .replace(/[./\\:]/g, "-")
      .slice(-80)}-outputs`;
    let own = stem;
    for (let copy = 2; taken.has(own.toLowerCase()); copy++) own = `${stem}-${copy}`;
    taken.add(own.toLowerCase());
    return ({ group, name }, { execution }) =>
      replaceFile(join(make(join(folder, own)), `${group}-${name}.out`), execution.output);
  };
}

/** Whatever goes wrong with a program is its verdict. Undefined if the run was interrupted. */
async function markProgram(
  judge: Judge,
  path: string,
  files: readonly TestFile[],
  onTrial: OnTrial,
): Promise<Marks | undefined> {
  const marks: FileMark[] = [];
  try {
    const language = languageOf(path);
    // Windows would run a batch file, which `stress` may be given but which is no student's program.
    if (!language && canRead(path) && !isExecutable(path)) throw new CannotStart(path, NO_PROGRAM);
    if (!language) requireStartable(resolve(path));
    const command = language ? await compile(path, language, judge) : [resolve(path)];
    const program = { command, scratch: judge.runner.newFolder() };
    for (const file of files) {
      const trial = await runTrial(judge, program, file.puzzles);
      if (judge.signal.aborted) break;
      marks.push(markFile(file.group, file.name, trial));
      onTrial(file, trial);
    }
  } catch (error) {
    if (error instanceof Failure) throw error;
    const verdict =
      error instanceof CompileError
        ? "compile error"
        : error instanceof NoCompiler
          ? "no compiler"
          : "cannot start";
    for (const { group } of files.slice(marks.length))
      marks.push({ group, verdict, message: (error as Error).message, seconds: 0, points: 0 });
  }
  return judge.signal.aborted ? undefined : addUp(path, marks, judge.served.extras.check?.isScored === true);
}

export async function mark(served: Served, paths: string[], flags: MarkFlags): Promise<void> {
  const programs = findPrograms(paths, flags.keep);
  const files = await testFiles(served, flags);
  const keep = flags.keep === undefined ? undefined : keeper(served, flags.keep, files);
  const all: Marks[] = [];
  let done = 0;
  const place = (): string => `${all.length + 1} of ${programs.length}: ${printable(programs[all.length])}`;
  await longRun(
    () => `${place()}, file ${done + 1} of ${files.length}`,
    async (signal) => {
      const judge = await openJudge(served, flags, signal);
      for (const path of programs) {
        const save = keep?.(path);
        done = 0;
        const marks = await markProgram(judge, path, files, (file, trial) => {
          done++;
          save?.(file, trial);
        });
        if (!marks) break;
        if (process.stderr.isTTY) writeError("\r\x1b[K");
        const detail = marks.message?.split("\n").map(printable).join("\n  ");
        note(`${place()}: ${marks.verdict}${detail ? `\n  ${detail}` : ""}`);
        all.push(marks);
      }
    },
  );
  if (all.length < programs.length)
    note(`Stopped, with ${counted(programs.length - all.length, "program")} not marked.`);
  if (!all.every(({ ok }) => ok)) process.exitCode ||= EXIT.no;
  if (flags.format === "json") return print(all.map((marks) => `${JSON.stringify(marks)}\n`));
  await print(
    flags.format === "csv" ? tableAsCsv(marksTable(all, true)) : tableAsText(marksTable(all, false)),
  );
}
