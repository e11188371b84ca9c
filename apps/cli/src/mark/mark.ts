import { basename, extname, resolve } from "node:path";
import { counted, printable, type TestFile } from "@gridwright/io-core";
import { EXIT, Failure } from "../exit.js";
import { readWith, STANDARD_INPUT } from "../io/input.js";
import { note } from "../io/io.js";
import { wipeProgress } from "../io/long-run.js";
import { tableAsCsv, tableAsText } from "../io/table.js";
import type { Checker } from "../judge/checker.js";
import { CompileError, compile, NoCompiler } from "../programs/compile.js";
import { isExecutable, NO_PROGRAM } from "../programs/executable.js";
import { languageOf } from "../programs/languages.js";
import { CannotStart, canRead, requireStartable } from "../programs/startable.js";
import { type LimitFlags, runTrial, type Trial, type TrialSettings, withTrials } from "../programs/trial.js";
import type { Context } from "../verb.js";
import { findPrograms } from "./find-programs.js";
import { Keeper } from "./keep.js";
import { addUp, type FileMark, type Marks, markFile, marksTable } from "./marks.js";

export interface MarkFlags extends LimitFlags {
  readonly input?: string;
  readonly keep?: string;
  readonly format: "text" | "json" | "csv";
}

async function testFiles(
  { io, loadContest }: Context,
  checker: Checker,
  input?: string,
): Promise<TestFile[]> {
  if (input === undefined) return [...(await loadContest()).testSet()];
  const name = input === STANDARD_INPUT ? "stdin" : basename(input, extname(input));
  return [{ group: "input", name, puzzles: await readWith(io, input, checker.parse) }];
}

function whyNotRun(error: unknown): string {
  if (error instanceof CompileError) return "compile error";
  return error instanceof NoCompiler ? "no compiler" : "cannot start";
}

/** Whatever goes wrong with a program is its verdict. Undefined if the run was interrupted. */
async function markProgram(
  settings: TrialSettings,
  path: string,
  files: readonly TestFile[],
  onTrial: (file: TestFile, trial: Trial) => void,
): Promise<FileMark[] | undefined> {
  const marks: FileMark[] = [];
  try {
    const language = languageOf(path);
    // Windows would run a batch file, which `stress` may be given but which is no student's program.
    if (!language && canRead(path) && !isExecutable(path)) throw new CannotStart(path, NO_PROGRAM);
    if (!language) requireStartable(resolve(path));
    const command = language ? await compile(path, language, settings) : [resolve(path)];
    const program = { command, scratch: settings.runner.newFolder() };
    for (const file of files) {
      const trial = await runTrial(settings, program, file.puzzles);
      if (settings.signal.aborted) break;
      marks.push(markFile(file.group, file.name, trial));
      onTrial(file, trial);
    }
  } catch (error) {
    if (error instanceof Failure) throw error;
    const verdict = whyNotRun(error);
    for (const { group } of files.slice(marks.length))
      marks.push({ group, verdict, message: (error as Error).message, seconds: 0, points: 0 });
  }
  return settings.signal.aborted ? undefined : marks;
}

/** Returns the exit code. */
export async function mark(
  context: Context,
  checker: Checker,
  paths: readonly string[],
  options: MarkFlags & { readonly isScored: boolean },
): Promise<number> {
  const { io, problem } = context;
  const { input, keep, format, isScored } = options;
  const programs = findPrograms(io, paths, keep);
  const files = await testFiles(context, checker, input);
  const keeper = keep === undefined ? undefined : new Keeper(keep, problem, files);
  const all: Marks[] = [];
  let filesDone = 0;
  const place = (): string => `${all.length + 1} of ${programs.length}: ${printable(programs[all.length])}`;
  const status = (): string => `${place()}, file ${filesDone + 1} of ${files.length}`;
  await withTrials(context, checker, options, status, async (settings) => {
    for (const path of programs) {
      const save = keeper?.saverFor(path);
      filesDone = 0;
      const fileMarks = await markProgram(settings, path, files, (file, { execution }) => {
        filesDone++;
        save?.(file, execution.output);
      });
      if (!fileMarks) break;
      const marks = addUp(path, fileMarks, isScored);
      const detail = marks.message?.split("\n").map(printable).join("\n  ");
      wipeProgress(io);
      note(io, `${place()}: ${marks.verdict}${detail ? `\n  ${detail}` : ""}`);
      all.push(marks);
    }
  });
  if (all.length < programs.length)
    note(io, `Stopped, with ${counted(programs.length - all.length, "program")} not marked.`);
  if (format === "json") await io.print(all.map((marks) => `${JSON.stringify(marks)}\n`));
  else if (format === "csv") await io.print(tableAsCsv(marksTable(all, true)));
  else await io.print(tableAsText(marksTable(all, false)));
  return all.every(({ ok }) => ok) ? EXIT.done : EXIT.no;
}
