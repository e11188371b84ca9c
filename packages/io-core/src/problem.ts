import type { CommonBatchOptions, CommonSolveOptions } from "./batch.js";
import type { CaseVerdict } from "./judge-each.js";
import type { Verdict } from "./verdict.js";

/** What every answer has. `unknown` means that the search was stopped. */
export interface AnyAnswer {
  readonly status: "solved" | "impossible" | "unknown";
}

/** The options that every generator takes. The same options give the same puzzles. */
export interface CommonGenerateOptions {
  readonly seed?: number;
  readonly count?: number;
  /** One side, or rows and columns. */
  readonly size?: number | readonly [number, number];
}

/** The options that every picture takes. */
export interface CommonPictureOptions {
  /** For a terminal: whether to use ANSI colours, and how many columns there are. */
  readonly color?: boolean;
  readonly width?: number;
  /** For SVG: whether the picture may move. The default is true. */
  readonly animate?: boolean;
  /** Given the verdict on a wrong answer, a picture marks the fault. */
  readonly verdict?: Verdict;
}

/**
 * One kind of puzzle: all that a front end needs to read, solve, judge, make and draw it.
 *
 * The functions stand alone, and change no argument. They throw an `InputError` for a bad puzzle, text or option.
 * An answer may be a copy, from another thread or from JSON.
 */
export interface Problem<
  Puzzle = unknown,
  Answer extends AnyAnswer = AnyAnswer,
  CheckOptions = unknown,
  PictureOptions extends CommonPictureOptions = CommonPictureOptions,
> {
  /** In small letters, as commands and links have it. */
  readonly name: string;
  readonly title: string;
  /** A phrase for a list of problems. */
  readonly summary: string;
  /** A sentence for a player. */
  readonly goal: string;
  /** Valid contest input, with one case that has a solution. */
  readonly example: string;

  /** Reads input, as people save it. */
  parse(text: string): Puzzle[];
  formatInput(puzzles: readonly Puzzle[]): string;
  /** Holds input to the contest's exact format and limits. */
  validate(text: string): Verdict;
  generate(options?: CommonGenerateOptions): Puzzle[];

  solve(puzzle: Puzzle, options?: CommonSolveOptions): Answer;
  /** The answers in order, without blocking the thread for long. */
  solveAll(puzzles: readonly Puzzle[], options?: CommonBatchOptions): Promise<Answer[]>;
  /** Contest input to contest output. */
  solveText(text: string, options?: CommonSolveOptions): string;
  /** The contest's output, in chunks. */
  format(answers: Iterable<Answer>): Iterable<Uint8Array>;
  /** One JSON object a line, with `case` and `status`. Cases count from `firstCase`, by default 1. */
  formatJson(answers: Iterable<Answer>, firstCase?: number): Iterable<Uint8Array>;
  /** Reads output, right or wrong. Like the checkers, it takes what `format` or `formatJson` writes. */
  parseAnswers(puzzles: readonly Puzzle[], output: string): Answer[];

  /** Gives a verdict on anything that it is given as an answer. */
  check(puzzle: Puzzle, answer: Answer): Verdict;
  checkText(input: string, output: string, options?: CheckOptions): Verdict;
  /** A verdict on every case of an output. All are a yes exactly when `checkText` says yes. */
  checkCases(puzzles: readonly Puzzle[], output: string, options?: CheckOptions): CaseVerdict<Answer>[];

  renderSvg(puzzle: Puzzle, answer?: Answer, options?: PictureOptions): string;
  renderText(puzzle: Puzzle, answer?: Answer, options?: PictureOptions): string;
}
