// Which cases of an input a verb works on, and how their answers are printed.
import { type AnyAnswer, counted, grouped, type Problem } from "@gridwright/io-core";
import { EXIT } from "./exit.js";
import { CASE_FLAG, type Flags, STATS_FLAG } from "./flags.js";
import type { Io } from "./io/io.js";

/** A longer run of cases with one reason is named by its ends. */
const MAX_LISTED_RUN = 100;

export interface Cases<Puzzle> {
  /** The whole input. */
  readonly all: readonly Puzzle[];
  /** Those that are worked on, which follow one another there from the index `first`. */
  readonly puzzles: readonly Puzzle[];
  readonly first: number;
}

/** The case that `--case` names, or all of them. */
export function pickCases<Puzzle>(all: readonly Puzzle[], number: number | undefined): Cases<Puzzle> {
  if (number === undefined) return { all, puzzles: all, first: 0 };
  if (number > all.length)
    throw new Error(`there is no case ${number}: the input has ${grouped(all.length)}`);
  return { all, puzzles: [all[number - 1]], first: number - 1 };
}

export type AnswerFormat = "text" | "json";

export interface AnswerFlags<Format = AnswerFormat> {
  readonly format: Format;
  readonly case?: number;
  readonly stats?: boolean;
}

export const ANSWER_FLAGS: Flags<AnswerFlags> = {
  format: {
    usage: "--format <format>",
    help: "how to write the answers",
    choices: ["text", "json"],
    default: "text",
  },
  case: CASE_FLAG,
  stats: STATS_FLAG,
};

/** The answers to the cases from the index `first` on. A case that got no answer keeps its place. */
export function* formatAnswers<Answer extends AnyAnswer>(
  problem: Pick<Problem<unknown, Answer>, "format" | "formatJson">,
  answers: readonly (Answer | undefined)[],
  format: AnswerFormat,
  first: number,
): Iterable<Uint8Array | string> {
  const write = (some: readonly Answer[], number: number): Iterable<Uint8Array> =>
    format === "json" ? problem.formatJson(some, number) : problem.format(some);
  if (!answers.includes(undefined)) return yield* write(answers as Answer[], first + 1);
  for (const [index, answer] of answers.entries()) {
    const number = first + index + 1;
    if (answer) yield* write([answer], number);
    else yield format === "json" ? `{"case":${number},"status":"unknown"}\n` : "UNKNOWN\n\n";
  }
}

/** Names on standard error the cases that got no answer, each with its reason. Returns the exit code. */
export function reportUnanswered(io: Io, reasons: readonly (string | false)[], firstIndex = 0): number {
  const lines: string[] = [];
  for (let start = 0, end = 0; start < reasons.length; start = end) {
    const reason = reasons[start];
    while (end < reasons.length && reasons[end] === reason) end++;
    if (!reason) continue;
    const first = firstIndex + start + 1;
    const last = firstIndex + end;
    if (end - start > MAX_LISTED_RUN) lines.push(`cases ${first} to ${last}: ${reason}\n`);
    else for (let number = first; number <= last; number++) lines.push(`case ${number}: ${reason}\n`);
  }
  if (lines.length === 0) return EXIT.done;
  io.writeError(lines.join(""));
  return EXIT.no;
}

export const casesAndTime = (io: Io, count: number): string =>
  `${counted(count, "case")} in ${io.elapsed().toFixed(2)} s`;
