import { counted, grouped } from "@gridwright/io-core";
import * as rotation from "@gridwright/rotation";
import { type Progress, type SolveAllOptions, solveAll } from "@gridwright/rotation/node";
import { type Command, Option } from "commander";
import { reportUnanswered } from "../exit.js";
import { readSource, readWith, requireOneStandardInput, within } from "../io/input.js";
import { elapsed, longRun } from "../io/long-run.js";
import { note, print } from "../io/output.js";
import {
  caseIndex,
  caseOption,
  formatOption,
  seconds,
  seedOption,
  statsOption,
  wholeNumber,
} from "../options.js";

const CONTEST_MAX_MOVES = 10_000;
/** After this many warnings, the rest are only counted. */
const MAX_WARNINGS = 10;

export interface SearchFlags {
  readonly time?: number;
  readonly effort?: number;
  readonly seed: number;
  readonly threads?: number;
  readonly optimal?: boolean;
}

interface AnswerFlags extends SearchFlags {
  readonly format: "text" | "json" | "twiddle";
  readonly case?: number;
  readonly stats?: boolean;
}

export function addSearchOptions(command: Command): Command {
  return command
    .option(
      "--time <seconds>",
      "the budget for the whole command (default: 1 for a board, 6.6 for the contest's file)",
      seconds,
    )
    .addOption(
      new Option("--effort <n>", "a fixed amount of work, for the same output on every run; 10 is quick")
        .argParser(wholeNumber(0, 1e9))
        .conflicts("time"),
    )
    .addOption(seedOption())
    .option("--threads <n>", "the most threads to use (default: one for each core)", wholeNumber(1, 256))
    .option("--optimal", "prove each solution shortest, with no time limit unless one is given");
}

export function addAnswerOptions(command: Command): Command {
  return addSearchOptions(command)
    .addOption(formatOption("twiddle"))
    .addOption(caseOption())
    .addOption(statsOption());
}

export function search(
  puzzles: readonly rotation.Puzzle[],
  flags: SearchFlags,
  more: SolveAllOptions,
): Promise<rotation.Answer[]> {
  const { time, effort, seed, threads, optimal } = flags;
  let progress: Progress = { finished: 0, moves: 0 };
  const onProgress = (latest: Progress): void => {
    progress = latest;
  };
  const done = (): string =>
    puzzles.length > 1 ? `${grouped(progress.finished)} of ${grouped(puzzles.length)} boards done, ` : "";
  return longRun(
    () => `${done()}${counted(progress.moves, "move")} so far`,
    (signal) =>
      solveAll(puzzles, { seconds: time, effort, seed, threads, optimal, signal, onProgress, ...more }),
  );
}

export async function solve(file: string | undefined, flags: AnswerFlags): Promise<void> {
  const asked = performance.now();
  const source = await readSource(file);
  const waited = performance.now() - asked;
  await answer(within(source, rotation.parse), undefined, flags, waited);
}

export async function shorten(input: string, output: string, flags: AnswerFlags): Promise<void> {
  requireOneStandardInput(input, output);
  const puzzles = await readWith(input, rotation.parse);
  const solutions = await readWith(output, (text) => rotation.parseSolutions(puzzles, text));
  await answer(puzzles, solutions, flags, performance.now());
}

/** `waited` is the time spent on getting the input. A slow pipe must not use up a budget that nobody asked for. */
async function answer(
  all: rotation.Puzzle[],
  solutions: rotation.MoveList[] | undefined,
  flags: AnswerFlags,
  waited: number,
): Promise<void> {
  const first = flags.case === undefined ? 0 : caseIndex(flags.case, all.length);
  const end = flags.case ?? all.length;
  const puzzles = all.slice(first, end);
  if (flags.format === "twiddle" && puzzles.length > 1) {
    throw new Error(
      `a saved game holds one board, and the input has ${grouped(all.length)}: pick one with --case`,
    );
  }
  const answers = await search(puzzles, flags, {
    solutions: solutions?.slice(first, end),
    startedAt: flags.time === undefined ? waited : 0,
    output: flags.format === "text" ? "text" : "json",
  });
  reportShortfalls(answers, flags, first);
  if (flags.format === "text") await print(rotation.format(answers));
  else if (flags.format === "json") await print(rotation.formatJson(answers, first + 1));
  else if (answers[0].status === "solved") await print(rotation.formatTwiddle(puzzles[0], answers[0].moves));
  if (flags.stats)
    note(answers.map((each, index) => `case ${first + index + 1}: ${describe(each)}`).join("\n"));
  if (flags.stats || process.stderr.isTTY) note(summaryOf(puzzles, answers));
}

function describe(answer: rotation.Answer): string {
  if (answer.status === "impossible") return "unreachable";
  const proof = answer.shortest ? "proven shortest" : "not proven shortest";
  return `${counted(answer.moves.length, "move")}, lower bound ${grouped(answer.lowerBound)}, ${proof}`;
}

function summaryOf(puzzles: readonly rotation.Puzzle[], answers: readonly rotation.Answer[]): string {
  const lengths = answers.map((each) => (each.status === "solved" ? each.moves.length : undefined));
  const { moves, movesOverBound } = rotation.summarize(puzzles, lengths);
  const proven = answers.filter((each) => each.status === "solved" && each.shortest).length;
  const quality = `${counted(moves, "move")}, moves/bound ${movesOverBound.toFixed(3)}, ${grouped(proven)} proven shortest`;
  return `${counted(puzzles.length, "board")} in ${elapsed().toFixed(2)} s: ${quality}`;
}

/** Names the boards that are unreachable, unproven under `--optimal`, or past the contest's limit. */
export function reportShortfalls(
  answers: readonly rotation.Answer[],
  { optimal }: SearchFlags,
  first: number,
): void {
  const reasons = answers.map((each) => {
    if (each.status === "impossible") return "the board is unreachable: no moves can sort it";
    return optimal === true && !each.shortest && `the search was stopped at ${describe(each)}`;
  });
  reportUnanswered(reasons, first);
  const warnings = answers.flatMap((each, index) =>
    each.status === "solved" && each.moves.length > CONTEST_MAX_MOVES
      ? `warning: case ${first + index + 1}: ${grouped(each.moves.length)} moves are more than the contest's limit of ${grouped(CONTEST_MAX_MOVES)}`
      : [],
  );
  for (const warning of warnings.slice(0, MAX_WARNINGS)) note(warning);
  if (warnings.length > MAX_WARNINGS)
    note(`warning: and so are those of ${counted(warnings.length - MAX_WARNINGS, "more case")}`);
}
