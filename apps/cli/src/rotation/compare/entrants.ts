// The outputs that are compared: read from files, or made by running programs on the boards.
import { resolve } from "node:path";
import { MAX_FILE_BYTES, printable } from "@gridwright/io-core";
import * as rotation from "@gridwright/rotation";
import { readSource } from "../../io/input.js";
import { languageOf } from "../../languages/languages.js";
import { isExecutable } from "../../programs/executable.js";
import type { Program } from "../../programs/execution.js";
import { ownProgram } from "../../programs/own-program.js";
import { canRead } from "../../programs/startable.js";
import { type LimitFlags, type Run, runOnce, withRuns } from "../../programs/trial.js";
import type { Context } from "../../verb.js";
import type { Case } from "../reader.js";
import type { Entrant } from "./figures.js";

/** The boards, and the rules that their solutions are judged by. */
export interface Task {
  readonly puzzles: readonly Case[];
  readonly options: rotation.FileCheckOptions;
}

const isProgram = (path: string): boolean =>
  languageOf(path) !== undefined || (canRead(path) && isExecutable(path));

function fromOutput({ puzzles, options }: Task, name: string, text: string): Entrant {
  const verdicts = rotation.checkCases(puzzles, text, options);
  const lengths = verdicts.map(({ length }) => length);
  return {
    name,
    results: verdicts.map((verdict) => (verdict.ok ? verdict.length : verdict.reason)),
    summary: rotation.summarize(puzzles, lengths, options.scrambles, options),
  };
}

/** As on a judge, nothing counts of a run that crashed or passed a limit. */
function fromRun(task: Task, name: string, run: Run): Entrant {
  const seconds = Number(run.execution.seconds.toFixed(3));
  if (!run.failure) return { ...fromOutput(task, name, run.output), seconds };
  const failure = `${run.failure.outcome}: ${run.failure.message}`;
  return { ...fromOutput(task, name, ""), results: task.puzzles.map(() => failure), seconds, failure };
}

/** All are compiled before any is run, so that a slip in the last one is reported at once. */
function runAll(
  context: Context,
  task: Task,
  paths: readonly string[],
  flags: LimitFlags,
): Promise<Entrant[]> {
  const input = rotation.formatInput(task.puzzles);
  let status = "compiling";
  return withRuns(
    context,
    flags,
    () => status,
    async (settings) => {
      const programs: Program[] = [];
      for (const path of paths)
        programs.push(await ownProgram([languageOf(path) ? path : resolve(path)], settings));
      const entrants: Entrant[] = [];
      for (const [at, path] of paths.entries()) {
        status = `running ${printable(path)}`;
        // These boards may be far larger than the contest's.
        const run = await runOnce(settings, programs[at], input, MAX_FILE_BYTES);
        if (settings.signal.aborted) break;
        entrants.push(fromRun(task, path, run));
      }
      return entrants;
    },
  );
}

/** A source file, a native executable or a `#!` script is run, and any other file is an output. After Ctrl-C some may be missing. */
export async function entrantsOf(
  context: Context,
  task: Task,
  paths: readonly string[],
  flags: LimitFlags,
): Promise<Entrant[]> {
  const programs = paths.filter(isProgram);
  const outputs: Entrant[] = [];
  for (const path of paths.filter((each) => !programs.includes(each))) {
    const { name, text } = await readSource(context.io, path);
    outputs.push(fromOutput(task, name, text));
  }
  const runs = programs.length > 0 ? await runAll(context, task, programs, flags) : [];
  return paths.flatMap((path) => (programs.includes(path) ? runs : outputs).shift() ?? []);
}
