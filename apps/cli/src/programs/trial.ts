// One run of a program on one file, and the verdict on it. `stress` and `mark` share this, and `compare` takes the run alone.

import { type AnyAnswer, type Contest, grouped, MAX_FILE_BYTES, type Problem } from "@gridwright/io-core";
import { decode } from "../io/input.js";
import { type Io, note } from "../io/io.js";
import { longRun } from "../io/long-run.js";
import { type Checker, judgeOutput, withPlainLineEnds } from "../judge/checker.js";
import { MEMORY_LIMIT, MIB } from "../judge/limits.js";
import type { Context } from "../verb.js";
import { causeOfCrash } from "./cause.js";
import { clockLimit, type Execution, type Limits, type Program } from "./execution.js";
import { Runner } from "./runner.js";

/** No right output is longer than these bytes and `OUTPUT_PER_CASE` for each case, whatever white space it has. */
const OUTPUT_PER_FILE = 16 * MIB;
const OUTPUT_PER_CASE = 100_000;
/** What a run may add to its workspace, such as a log. */
const FILE_BYTES = 64 * MIB;

export interface LimitFlags {
  readonly limit?: number;
  readonly memory: number;
}

/** All that stays the same from one run to the next. */
export interface RunSettings {
  readonly io: Io;
  readonly problem: Problem;
  readonly contest: Contest<unknown, AnyAnswer>;
  readonly runner: Runner;
  readonly signal: AbortSignal;
  readonly seconds: number;
  readonly memoryMib: number;
}

export interface TrialSettings extends RunSettings {
  readonly checker: Checker;
  /** That of the test file, if it stands for a scored contest. */
  readonly scoring?: object;
}

/** Runs programs as one long run, whose line of progress is `status`, and clears up after them. */
export async function withRuns<T>(
  { io, problem, loadContest }: Context,
  flags: LimitFlags,
  status: () => string,
  makeRuns: (settings: RunSettings) => Promise<T>,
): Promise<T> {
  if (process.platform === "win32" && flags.memory !== MEMORY_LIMIT)
    note(io, "warning: memory is not measured on Windows, so --memory has no effect");
  const contest = await loadContest();
  const seconds = flags.limit ?? contest.seconds;
  const runner = new Runner(io);
  try {
    return await longRun(io, status, (signal) =>
      makeRuns({ io, problem, contest, runner, signal, seconds, memoryMib: flags.memory }),
    );
  } finally {
    runner.close();
  }
}

export type Outcome =
  "ok" | "wrong answer" | "wrong format" | "crash" | "too slow" | "too much memory" | "too much output";

export interface Trial {
  readonly puzzles: readonly unknown[];
  readonly execution: Execution;
  /** The output as it was judged. */
  readonly output: string;
  readonly outcome: Outcome;
  readonly message: string;
  /** The index of the case to blame, if the verdict names one. */
  readonly culprit?: number;
  /** For a right output of a scored problem, out of 100. */
  readonly points?: number;
}

/** A run whose output has not been judged. */
export interface Run extends Pick<Trial, "execution" | "output"> {
  /** The verdict, if it crashed or passed a limit. */
  readonly failure?: Pick<Trial, "outcome" | "message">;
}

export async function runOnce(
  { runner, signal, seconds, memoryMib }: RunSettings,
  program: Program,
  input: string,
  outputBytes: number,
): Promise<Run> {
  const limits = { seconds, outputBytes, memoryBytes: memoryMib * MIB, fileBytes: FILE_BYTES };
  const execution = await runner.run(program, input, limits, signal);
  program.workspace?.restore();
  const output = withPlainLineEnds(decode(execution.output));
  return { execution, output, failure: failureOf(execution, limits) };
}

export async function runTrial(
  settings: TrialSettings,
  program: Program,
  puzzles: readonly unknown[],
): Promise<Trial> {
  const { problem, checker, scoring } = settings;
  const text = problem.formatInput(puzzles);
  const outputBytes = Math.min(MAX_FILE_BYTES, OUTPUT_PER_FILE + OUTPUT_PER_CASE * puzzles.length);
  const { execution, output, failure } = await runOnce(settings, program, text, outputBytes);
  const run = { puzzles, execution, output };
  if (failure) return { ...run, ...failure };
  const verdict = judgeOutput(checker, { name: "<input>", text }, output, { scoring, isFromProgram: true });
  const { message } = verdict;
  if (verdict.ok) return { ...run, outcome: "ok", message, points: verdict.points };
  return {
    ...run,
    outcome: `wrong ${verdict.fault}`,
    message,
    culprit: verdict.caseNumber && verdict.caseNumber - 1,
  };
}

function failureOf({ cutOff, crash, errors }: Execution, limits: Limits): Run["failure"] {
  const moreThan = (bytes: number): string => `more than ${grouped(Math.floor(bytes / MIB))} MiB`;
  if (cutOff === "output") return { outcome: "too much output", message: moreThan(limits.outputBytes) };
  if (cutOff === "files")
    return {
      outcome: "too much output",
      message: `it wrote ${moreThan(limits.fileBytes)} in files, or half of the room on the disk`,
    };
  if (cutOff === "memory") return { outcome: "too much memory", message: moreThan(limits.memoryBytes) };
  if (cutOff === "time")
    return { outcome: "too slow", message: `more than ${limits.seconds} s of processor time` };
  if (cutOff)
    return {
      outcome: "too slow",
      message: `still running after ${+clockLimit(limits).toFixed(3)} s on the clock`,
    };
  if (crash === undefined) return undefined;
  const cause = causeOfCrash(errors);
  return { outcome: "crash", message: cause ? `${crash}: ${cause}` : crash };
}
