import { MAX_FILE_BYTES } from "@gridwright/io-core";
import type { Served } from "../extras.js";
import { refusingJson } from "../judge/contest-format.js";
import { sentence } from "../judge/kattis.js";
import { judgeFile } from "../verbs/check.js";
import type { Execution, Runner } from "./runner.js";

/** No right output is longer than these bytes for the file and for each case, whatever white space it has. */
const [OUTPUT_PER_FILE, OUTPUT_PER_CASE] = [16 * 2 ** 20, 100_000];

/** A file on which a program failed. */
export interface Fault<Puzzle = unknown> {
  readonly puzzles: readonly Puzzle[];
  readonly isSlow: boolean;
  /** The index of the case to blame, if the verdict names one. */
  readonly culprit?: number;
}

export interface Trial extends Fault {
  readonly execution: Execution;
  readonly passed: boolean;
  /** The verdict. That on a slow run is left to the caller, who knows the true limit. */
  readonly message: string;
}

/** All that stays the same from one trial to the next. */
export interface Bench {
  readonly served: Served;
  readonly runner: Runner;
  readonly signal: AbortSignal;
  /** The options of the checker. */
  readonly options?: unknown;
}

/** Runs the program on one file, and judges it. */
export async function tryOut(bench: Bench, puzzles: readonly unknown[], seconds: number): Promise<Trial> {
  const { served, runner, signal, options } = bench;
  const text = served.problem.formatInput(puzzles);
  const outputBytes = Math.min(MAX_FILE_BYTES, OUTPUT_PER_FILE + OUTPUT_PER_CASE * puzzles.length);
  const execution = await runner.run(text, { seconds, outputBytes }, signal);
  const { cutOff, crash, output } = execution;
  const failed = { puzzles, execution, passed: false, isSlow: cutOff === "time" };
  if (cutOff === "output")
    return { ...failed, message: `too much output: more than ${Math.floor(outputBytes / 2 ** 20)} MiB` };
  if (cutOff) return { ...failed, message: "" };
  if (crash) return { ...failed, message: `crash: ${crash}` };
  const verdict = refusingJson(judgeFile(served, { name: "<input>", text }, output, options), output);
  if (verdict.ok) return { ...failed, passed: true, message: verdict.message };
  const culprit = verdict.caseNumber && verdict.caseNumber - 1;
  return { ...failed, culprit, message: sentence(verdict).trimEnd() };
}
