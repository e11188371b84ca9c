import type { Answer, MoveList, Moves, Progress } from "@gridwright/rotation";
import { solveForCommand } from "@gridwright/rotation/internal";
import type { Cases } from "../cases.js";
import { EXIT } from "../exit.js";
import { type Flags, readSeed, seconds, wholeNumber } from "../flags.js";
import { type Io, note } from "../io/io.js";
import { longRun } from "../io/long-run.js";
import { type Case, RULE_FLAGS, type RuleFlags, targetsOf } from "./reader.js";
import { describeProgress, logImprovements, reportShortfalls } from "./report.js";
import { Saver } from "./save.js";

/** How long each format takes to print, beside the contest's. */
const PRINTING = { text: 1, json: 12, twiddle: 12 };
/** The seconds after a signal for which boards that are slow to start may still get a first solution. */
const PATIENCE = 1.5;

export interface SearchFlags extends RuleFlags {
  readonly time?: number;
  readonly effort?: number;
  readonly seed: number;
  readonly threads?: number;
  readonly optimal?: boolean;
}

export const SEARCH_FLAGS: Flags<SearchFlags> = {
  time: {
    usage: "--time <seconds>",
    help: "the budget for the whole command (default: 1 for a board, 6.6 for the contest's file)",
    parse: seconds,
  },
  effort: {
    usage: "--effort <n>",
    help: "a fixed amount of work, for the same output on every run; 10 is quick",
    parse: wholeNumber(0, 1e9),
    conflicts: ["time"],
  },
  seed: { usage: "--seed <n>", help: "the seed of the random numbers", parse: readSeed, default: 0 },
  threads: {
    usage: "--threads <n>",
    help: "the most threads to use (default: one for each core)",
    parse: wholeNumber(1, 256),
  },
  optimal: {
    usage: "--optimal",
    help: "prove each solution shortest, with no time limit unless one is given",
  },
  ...RULE_FLAGS,
};

/** What a verb that prints the answers adds to the flags of its search. */
interface PrintingFlags {
  readonly format?: keyof typeof PRINTING;
  readonly stats?: boolean;
  readonly save?: string;
}

export interface SearchStart {
  /** The seconds that getting the input took. A slow pipe must not use up a budget that nobody asked for. */
  readonly waited: number;
  /** A solution of each board, to shorten. */
  readonly given?: readonly MoveList[];
}

/** For each board, the shorter of the solution that was given and the one that was saved. */
function startingSolutions(
  given: readonly MoveList[] | undefined,
  saved: readonly Answer[] | undefined,
): readonly Moves[] | undefined {
  if (!saved) return given;
  return saved.map((answer, index) => {
    if (answer.status !== "solved") return [];
    return given && given[index].length <= answer.moves.length ? given[index] : answer.moves;
  });
}

/**
 * Solves the cases, and names on standard error those that fall short.
 * A board is left without an answer only if a signal comes long before its first solution could.
 */
export async function search(
  io: Io,
  cases: Cases<Case>,
  flags: SearchFlags & PrintingFlags,
  { waited, given }: SearchStart,
): Promise<{ answers: (Answer | undefined)[]; exitCode: number }> {
  const { puzzles, first } = cases;
  const { time, effort, seed, threads, optimal, format, save } = flags;
  const saver = save === undefined ? undefined : await Saver.open(io, save, cases, format === "json");
  const solutions = startingSolutions(given, saver?.start);
  const log = flags.stats && !io.screenOf("stderr").isTerminal ? logImprovements(io, first) : undefined;
  const onNews = (index: number, answer: Answer): void => {
    saver?.take(index, answer);
    log?.(index, answer);
  };
  let progress: Progress = { finished: 0, moves: 0, lowerBound: 0 };
  const onProgress = (latest: Progress): void => {
    progress = latest;
  };
  // Held back until the line of progress has been wiped.
  const warnings: string[] = [];
  const onWarning = (message: string): number => warnings.push(message);

  const solve = (signal: AbortSignal): Promise<(Answer | undefined)[]> => {
    let giveUpAt = Number.POSITIVE_INFINITY;
    signal.addEventListener("abort", () => {
      giveUpAt = io.elapsed() + PATIENCE;
    });
    const spentSeconds = time === undefined ? io.elapsed() - waited : io.elapsed();
    return solveForCommand(
      puzzles,
      {
        seconds: time,
        effort,
        seed,
        threads,
        optimal,
        signal,
        onProgress,
        onWarning,
        solutions,
        ...targetsOf(puzzles),
      },
      {
        spent: 1e6 * spentSeconds,
        printing: format ? PRINTING[format] : 0,
        answersFirst: saver !== undefined,
        onNews: saver || log ? onNews : undefined,
        hasGivenUp: () => io.elapsed() > giveUpAt,
        isCallerIdle: true,
      },
    );
  };
  const answers = await longRun(io, () => describeProgress(progress, puzzles.length), solve);
  const isSaved = saver ? await saver.close(answers) : true;
  for (const warning of warnings) note(io, `warning: ${warning}`);
  const exitCode = reportShortfalls(io, cases, answers, optimal);
  return { answers, exitCode: isSaved ? exitCode : EXIT.badInput };
}
