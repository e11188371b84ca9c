import type { Answer, Moves } from "@gridwright/rotation";
import { type Progress, solveAll } from "@gridwright/rotation/node";
import { Option } from "commander";
import type { Run } from "../extras.js";
import { longRun } from "../io/long-run.js";
import { note } from "../io/messages.js";
import { seconds, seedOption, wholeNumber } from "../options.js";
import { describeProgress, reportShortfalls } from "./report.js";
import { type Case, targetOption, targetsOf } from "./target.js";

export interface SearchFlags {
  readonly time?: number;
  readonly effort?: number;
  readonly seed: number;
  readonly threads?: number;
  readonly optimal?: boolean;
  /** The answers are to be printed, in this format. */
  readonly format?: string;
}

export const searchOptions = (): Option[] => [
  new Option(
    "--time <seconds>",
    "the budget for the whole command (default: 1 for a board, 6.6 for the contest's file)",
  ).argParser(seconds),
  new Option("--effort <n>", "a fixed amount of work, for the same output on every run; 10 is quick")
    .argParser(wholeNumber(0, 1e9))
    .conflicts("time"),
  seedOption(),
  new Option("--threads <n>", "the most threads to use (default: one for each core)").argParser(
    wholeNumber(1, 256),
  ),
  new Option("--optimal", "prove each solution shortest, with no time limit unless one is given"),
  targetOption(),
];

export async function search(
  puzzles: readonly Case[],
  flags: SearchFlags,
  { first, waited }: Run,
  solutions?: readonly Moves[],
): Promise<Answer[]> {
  const { time, effort, seed, threads, optimal, format } = flags;
  const startedAt = time === undefined ? waited : 0;
  const output = format === undefined ? undefined : format === "text" ? "text" : "json";
  let progress: Progress = { finished: 0, moves: 0, lowerBound: 0 };
  const warnings: string[] = [];
  const onProgress = (latest: Progress): void => {
    progress = latest;
  };
  const answers = await longRun(
    () => describeProgress(progress, puzzles.length),
    (signal) =>
      solveAll(puzzles, {
        seconds: time,
        effort,
        seed,
        threads,
        optimal,
        signal,
        onProgress,
        solutions,
        startedAt,
        output,
        ...targetsOf(puzzles),
        onWarning: (message) => warnings.push(message),
      }),
  );
  // Held back until the line of progress has been wiped.
  for (const warning of warnings) note(`warning: ${warning}`);
  reportShortfalls(puzzles, answers, optimal, first);
  return answers;
}
