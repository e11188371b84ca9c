// The parts of `show`.
import {
  type AnyAnswer,
  type CaseVerdict,
  type CommonPictureOptions,
  grouped,
  InputError,
  type Problem,
  type Verdict,
} from "@gridwright/io-core";
import { type Cases, pickCases } from "./cases.js";
import { readWith } from "./io/input.js";
import { type Io, note, pictureStyle } from "./io/io.js";
import type { Checker } from "./judge/checker.js";

/** The most cases that are drawn in a terminal at once. */
const MAX_SHOWN = 20;

export interface ShowFlags {
  readonly svg?: boolean;
  readonly case?: number;
  readonly solution: boolean;
}

/** Says so if it leaves out cases that were not meant to be. */
export function casesToShow<Puzzle>(
  io: Io,
  all: readonly Puzzle[],
  flags: ShowFlags,
  most: number = flags.svg ? 1 : MAX_SHOWN,
): Cases<Puzzle> {
  if (flags.case !== undefined || all.length <= most) return pickCases(all, flags.case);
  const shown = most === 1 ? "case 1" : `the first ${most} cases`;
  note(io, `Showing ${shown} of ${grouped(all.length)}. Pick another with --case.`);
  return { all, puzzles: all.slice(0, most), first: 0 };
}

/** The verdicts on an output's answers to the cases. An output with nothing to draw is bad input. */
export function readVerdicts<Puzzle, Answer extends AnyAnswer>(
  io: Io,
  path: string,
  { all, puzzles, first }: Cases<Puzzle>,
  checker: Checker<Puzzle, Answer>,
): Promise<CaseVerdict<Answer>[]> {
  return readWith(io, path, (text) => {
    const verdicts = checker.checkCases(all, text).slice(first, first + puzzles.length);
    if (verdicts[0].ok || verdicts.some(({ answer }) => answer)) return verdicts;
    throw new InputError(verdicts[0].reason, verdicts[0]);
  });
}

/** Draws some puzzles, as text or as SVG. */
export class Pictures<Puzzle, Answer extends AnyAnswer> {
  private readonly unsolved: readonly string[];

  /** Draws the bare puzzles at once, so that a case that is too large is refused before any search. */
  constructor(
    private readonly io: Io,
    private readonly renderer: Pick<Problem<Puzzle, Answer>, "renderSvg" | "renderText">,
    private readonly puzzles: readonly Puzzle[],
    private readonly flags: ShowFlags,
  ) {
    this.unsolved = puzzles.map((puzzle) => this.draw(puzzle));
  }

  printPuzzles(): Promise<void> {
    return this.print(this.unsolved);
  }

  printAnswers(answers: readonly (Answer | undefined)[]): Promise<void> {
    return this.print(
      answers.map((answer, index) =>
        answer ? this.draw(this.puzzles[index], answer) : this.unsolved[index],
      ),
    );
  }

  printVerdicts(verdicts: readonly CaseVerdict<Answer>[]): Promise<void> {
    return this.print(
      verdicts.map((verdict, index) =>
        verdict.answer
          ? this.draw(this.puzzles[index], verdict.answer, verdict)
          : `${this.unsolved[index]}Wrong: ${verdict.message}\n`,
      ),
    );
  }

  private draw(puzzle: Puzzle, answer?: Answer, verdict?: Verdict): string {
    if (this.flags.svg) return this.renderer.renderSvg(puzzle, answer, { verdict });
    const options: CommonPictureOptions = { ...pictureStyle(this.io, "stdout"), verdict };
    return this.renderer.renderText(puzzle, answer, options);
  }

  private print(pictures: readonly string[]): Promise<void> {
    if (pictures.length === 1) return this.io.print(pictures[0]);
    return this.io.print(pictures.map((picture, index) => `Case ${index + 1}\n${picture}`).join("\n"));
  }
}
