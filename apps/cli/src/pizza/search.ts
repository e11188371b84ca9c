import { type CommonProgress, counted, grouped } from "@gridwright/io-core";
import type * as pizza from "@gridwright/pizza";
import { Option } from "commander";
import { EXIT, reportUnanswered } from "../exit.js";
import { elapsed, longRun } from "../io/long-run.js";
import { note } from "../io/messages.js";
import { seconds } from "../options.js";
import { casesAndTime } from "../verbs/solve.js";

/** Seconds kept back from `--time`, for the last step of a search and for the output. */
const [WIND_DOWN, WIND_DOWN_PER_CASE] = [0.05, 4e-7];

export interface SearchFlags {
  readonly time: number;
  readonly format?: string;
  readonly stats?: boolean;
}

export const timeOption = (description = "give up on what is left after this long"): Option =>
  new Option("--time <seconds>", description).argParser(seconds).default(60);

/** Runs a batch within the command's time, with progress and Ctrl-C. */
export async function search<T>(
  puzzles: readonly pizza.Puzzle[],
  flags: SearchFlags,
  run: (puzzles: readonly pizza.Puzzle[], options: pizza.BatchOptions) => Promise<T[]>,
): Promise<T[]> {
  let finished = 0;
  const onProgress = (progress: CommonProgress): void => {
    finished = progress.finished;
  };
  return longRun(
    () => `${grouped(finished)} of ${counted(puzzles.length, "case")} done`,
    (signal) =>
      run(puzzles, {
        seconds: Math.max(
          0,
          flags.time - elapsed() - Math.min(WIND_DOWN, flags.time / 10) - WIND_DOWN_PER_CASE * puzzles.length,
        ),
        signal,
        onProgress,
      }),
  );
}

export function noteStats(cases: number, { stats }: SearchFlags): void {
  if (stats) note(casesAndTime(cases));
}

export const whyUnknown = (): string =>
  process.exitCode === EXIT.interrupted || process.exitCode === EXIT.terminated
    ? "interrupted"
    : "the time ran out; --time gives more";

export function reportUnknown(results: readonly { status: string }[], firstIndex = 0): void {
  reportUnanswered(
    results.map(({ status }) => status === "unknown" && whyUnknown()),
    firstIndex,
  );
}
