import type { Answer, MoveList, Moves, Progress } from "@gridwright/rotation";
import { solveForCommand } from "@gridwright/rotation/internal";
import { Option } from "commander";
import type { Run } from "../extras.js";
import { elapsed, longRun } from "../io/long-run.js";
import { note } from "../io/messages.js";
import { pathToWrite, seconds, seedOption, wholeNumber } from "../options.js";
import { type RuleFlags, ruleOptions } from "./parse.js";
import { describeProgress, logImprovements, reportShortfalls } from "./report.js";
import { Saver } from "./save.js";
import { type Case, type TargetFlags, targetOption, targetsOf } from "./target.js";

/** JSON takes this many times as long to print as the contest's format. */
const JSON_PRINTING = 12;
/** The seconds after a signal for which boards that are slow to start may still get a first solution. */
const PATIENCE = 1.5;

export interface SearchFlags extends TargetFlags, RuleFlags {
  readonly time?: number;
  readonly effort?: number;
  readonly seed?: number;
  readonly threads?: number;
  readonly optimal?: boolean;
  /** The answers are to be printed, in this format. */
  readonly format?: string;
  readonly stats?: boolean;
  readonly save?: string;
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
  ...ruleOptions(),
];

export const saveOption = (): Option =>
  new Option(
    "--save <file>",
    "go on from the answers in this file, and keep the best so far in it",
  ).argParser(pathToWrite);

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

/** A board is left without an answer only if a signal comes long before its first solution could. */
export async function search(
  puzzles: readonly Case[],
  flags: SearchFlags,
  { all, first, waited }: Run<Case>,
  given?: readonly MoveList[],
): Promise<(Answer | undefined)[]> {
  const { time, effort, seed, threads, optimal, format, save } = flags;
  const searched = { all, first, count: puzzles.length };
  const saver = save === undefined ? undefined : await Saver.open(save, searched, format === "json");
  const solutions = startingSolutions(given, saver?.start);
  const log = flags.stats && !process.stderr.isTTY ? logImprovements(first) : undefined;
  const onNews = (index: number, answer: Answer): void => {
    saver?.take(index, answer);
    log?.(index, answer);
  };
  let progress: Progress = { finished: 0, moves: 0, lowerBound: 0 };
  const onProgress = (latest: Progress): void => {
    progress = latest;
  };
  const warnings: string[] = [];
  const onWarning = (message: string): number => warnings.push(message);
  const answers = await longRun(
    () => describeProgress(progress, puzzles.length),
    (signal) => {
      let giveUpAt = Number.POSITIVE_INFINITY;
      signal.addEventListener("abort", () => {
        giveUpAt = elapsed() + PATIENCE;
      });
      const options = {
        seconds: time,
        effort,
        seed,
        threads,
        optimal,
        signal,
        onProgress,
        onWarning,
        solutions,
      };
      return solveForCommand(
        puzzles,
        { ...options, ...targetsOf(puzzles) },
        {
          spent: 1e6 * (elapsed() - (time === undefined ? waited : 0)),
          printing: format === undefined ? 0 : format === "text" ? 1 : JSON_PRINTING,
          answersFirst: saver !== undefined,
          onNews: (saver || log) && onNews,
          hasGivenUp: () => elapsed() > giveUpAt,
          isCallerIdle: true,
        },
      );
    },
  );
  await saver?.close(answers);
  // Held back until the line of progress has been wiped.
  for (const warning of warnings) note(`warning: ${warning}`);
  reportShortfalls(puzzles, answers, optimal, first);
  return answers;
}
