// Searches that give up on what is left when `--time` runs out.
import { type CommonBatchOptions, type CommonProgress, counted, grouped } from "@gridwright/io-core";
import { type Flag, seconds } from "./flags.js";
import type { Io } from "./io/io.js";
import { longRun } from "./io/long-run.js";

/** Seconds kept back from `--time`, for the last step of a search, and for the output of each case. */
const WIND_DOWN = 0.05;
const WIND_DOWN_PER_CASE = 4e-7;

export interface Timed {
  readonly time: number;
}

export const TIME_FLAG: Flag<number> = {
  usage: "--time <seconds>",
  help: "give up on what is left after this long",
  parse: seconds,
  default: 60,
};

/** Runs a batch within the command's time, with progress and Ctrl-C. */
export function searchWithin<Puzzle, T>(
  io: Io,
  puzzles: readonly Puzzle[],
  time: number,
  run: (puzzles: readonly Puzzle[], options: CommonBatchOptions) => Promise<T[]>,
): Promise<T[]> {
  let finished = 0;
  const onProgress = (progress: CommonProgress): void => {
    finished = progress.finished;
  };
  const keptBack = Math.min(WIND_DOWN, time / 10) + WIND_DOWN_PER_CASE * puzzles.length;
  return longRun(
    io,
    () => `${grouped(finished)} of ${counted(puzzles.length, "case")} done`,
    (signal) => run(puzzles, { seconds: Math.max(0, time - io.elapsed() - keptBack), signal, onProgress }),
  );
}

export const whyUnknown = (io: Io): string =>
  io.interruptCode() === undefined ? "the time ran out; --time gives more" : "interrupted";
