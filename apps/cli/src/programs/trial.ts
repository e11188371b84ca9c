// One run of a program on one file, and the verdict on it. `stress` and `mark` share this.
import { grouped, MAX_FILE_BYTES } from "@gridwright/io-core";
import { contest } from "#contest";
import type { Served } from "../extras.js";
import { decode } from "../io/input.js";
import { note } from "../io/messages.js";
import { judgeOutput, withPlainLineEnds } from "../judge/judge-output.js";
import { MEMORY_LIMIT, MIB } from "../judge/limits.js";
import { type Execution, type Limits, type Program, Runner } from "./runner.js";

/** No right output is longer than these bytes for the file and for each case, whatever white space it has. */
const [OUTPUT_PER_FILE, OUTPUT_PER_CASE] = [16 * MIB, 100_000];

export interface LimitFlags {
  readonly limit?: number;
  readonly memory: number;
}

/** All that stays the same from one trial to the next. */
export interface Judge {
  readonly served: Served;
  readonly runner: Runner;
  readonly signal: AbortSignal;
  /** The options of the checker. */
  readonly options?: unknown;
  readonly seconds: number;
  readonly memoryMib: number;
}

export async function openJudge(served: Served, flags: LimitFlags, signal: AbortSignal): Promise<Judge> {
  const { check } = served.extras;
  const options = check?.options && (await check.judgeOptions(flags, () => []));
  if (process.platform === "win32" && flags.memory !== MEMORY_LIMIT)
    note("warning: memory is not measured on Windows, so --memory has no effect");
  const { limit: seconds = contest.seconds, memory: memoryMib } = flags;
  return { served, runner: new Runner(), signal, options, seconds, memoryMib };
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

export async function runTrial(judge: Judge, program: Program, puzzles: readonly unknown[]): Promise<Trial> {
  const { served, runner, signal, options, seconds, memoryMib } = judge;
  const text = served.problem.formatInput(puzzles);
  const outputBytes = Math.min(MAX_FILE_BYTES, OUTPUT_PER_FILE + OUTPUT_PER_CASE * puzzles.length);
  const limits = { seconds, outputBytes, memoryBytes: memoryMib * MIB };
  const execution = await runner.run(program, text, limits, signal);
  const output = withPlainLineEnds(decode(execution.output));
  const run = { puzzles, execution, output };
  const failure = failureOf(execution, limits);
  if (failure) return { ...run, outcome: failure[0], message: failure[1] };
  const verdict = judgeOutput(served, { name: "<input>", text }, output, { options, isFromProgram: true });
  const { message } = verdict;
  if (verdict.ok) return { ...run, outcome: "ok", message, points: verdict.points };
  return {
    ...run,
    outcome: `wrong ${verdict.fault}`,
    message,
    culprit: verdict.caseNumber && verdict.caseNumber - 1,
  };
}

function failureOf({ cutOff, crash }: Execution, limits: Limits): [Outcome, string] | undefined {
  const moreThan = (bytes: number): string => `more than ${grouped(Math.floor(bytes / MIB))} MiB`;
  if (cutOff === "output") return ["too much output", moreThan(limits.outputBytes)];
  if (cutOff === "memory") return ["too much memory", moreThan(limits.memoryBytes)];
  if (cutOff) return ["too slow", `still running after ${limits.seconds} s`];
  return crash === undefined ? undefined : ["crash", crash];
}
