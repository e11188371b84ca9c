// The one road from an output's text to its verdict, for `check`, `stress`, `mark` and a package's checker.
import { type AnyAnswer, type CaseVerdict, type Problem, reject, type Verdict } from "@gridwright/io-core";
import { type Source, within } from "../io/input.js";

/** A problem's checker, with the options that the flags have set. */
export interface Checker<Puzzle = unknown, Answer extends AnyAnswer = AnyAnswer> {
  parse(input: string): Puzzle[];
  /** `scoring` is that of a test file. */
  checkText(input: string, output: string, scoring?: object): Verdict;
  checkCases(puzzles: readonly Puzzle[], output: string): CaseVerdict<Answer>[];
  /** More fields for the JSON verdict on each case. */
  describeCases?(puzzles: readonly Puzzle[]): object[];
  /** Whether `check` reports a right output's score. */
  readonly reportsScore?: boolean;
}

/** It takes no more of a problem than it needs, so that a package's checker carries no solver. */
export function checkerOf<Puzzle, Answer extends AnyAnswer, Options>(
  problem: Pick<Problem<Puzzle, Answer, Options>, "parse" | "checkText" | "checkCases">,
  options?: NoInfer<Options>,
): Checker<Puzzle, Answer> {
  return {
    parse: (input) => problem.parse(input),
    checkText: (input, output, scoring) =>
      problem.checkText(input, output, { ...options, ...scoring } as Options),
    checkCases: (puzzles, output) => problem.checkCases(puzzles, output, options),
  };
}

/** On Windows a program's line feeds are written as CRLF, and a judge there takes them so. */
export const withPlainLineEnds = (text: string): string =>
  process.platform === "win32" ? text.replaceAll("\r\n", "\n") : text;

/** With `isFromProgram`, only the contest's format will do. */
export function judgeOutput(
  checker: Checker,
  input: Source,
  output: string,
  { isFromProgram, scoring }: { readonly isFromProgram: boolean; readonly scoring?: object },
): Verdict {
  const verdict = within(input, (text) => checker.checkText(text, output, scoring));
  // The checkers also read our JSON, which no contest would take. Only JSON has a brace.
  if (isFromProgram && (verdict.ok || verdict.fault === "answer") && output.includes("{"))
    return reject("format", "expected the contest's format, found JSON");
  return verdict;
}
