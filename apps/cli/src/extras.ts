import type {
  AnyAnswer,
  CommonGenerateOptions,
  CommonPictureOptions,
  Problem,
  Rejection,
} from "@gridwright/io-core";
import type { Command, Option } from "commander";
import type { Judged } from "./judge/judge-output.js";

/** What a problem adds to the help and the flags of a shared verb. */
export interface VerbExtras {
  /** Each is the arguments after the verb. */
  readonly examples?: readonly string[];
  options?(): Option[];
}

/** Which cases of the input are being solved, and since when. */
export interface Run<Puzzle = unknown> {
  /** The whole input, and the index there of the first that is being solved. */
  readonly all: readonly Puzzle[];
  readonly first: number;
  /** The seconds that getting the input took. A slow pipe must not use up a budget that nobody asked for. */
  readonly waited: number;
}

/** How `solve` and `show` get answers that take time. */
export interface Searcher<Puzzle, Answer, Flags> {
  options(): Option[];
  /** Also names on standard error the cases that fall short. One that got no answer leaves a gap. */
  run(puzzles: readonly Puzzle[], flags: Flags, run: Run<Puzzle>): Promise<(Answer | undefined)[]>;
}

/** A format beside text and JSON, which holds one case. */
export interface SingleFormat<Puzzle, Answer> {
  /** Why it takes no more, such as "a saved game holds one board". */
  readonly limit: string;
  write(puzzle: Puzzle, answer: Answer): string;
}

/** All that is particular to one problem on the command line. Each hook gets the flags that its options declare. */
export interface Extras<
  Puzzle = unknown,
  Answer extends AnyAnswer = AnyAnswer,
  Flags = unknown,
  CheckOptions = unknown,
  PictureOptions extends CommonPictureOptions = CommonPictureOptions,
> {
  /** Reads input for the command, in place of the problem's own `parse`. */
  parse?(text: string, flags: Flags): Puzzle[];
  /** Adds to the cases of `solve` and `show` whatever the flags say about them. */
  complete?(puzzles: Puzzle[], flags: Flags): Promise<Puzzle[]>;
  readonly search?: Searcher<Puzzle, Answer, Flags>;
  readonly solve?: VerbExtras & {
    readonly description?: string;
    readonly formats?: Readonly<Record<string, SingleFormat<Puzzle, Answer>>>;
    /** Writes the summary on standard error, if the flags or a terminal call for one. */
    summarize?(
      puzzles: readonly Puzzle[],
      answers: readonly (Answer | undefined)[],
      flags: Flags,
      first: number,
    ): void;
  };
  readonly check?: VerbExtras & {
    /** Flags that only suit a given input, so that `stress` has no use for them. */
    fileOptions?(): Option[];
    /** The options of the problem's checker. */
    judgeOptions(flags: Flags, cases: () => Puzzle[]): CheckOptions | Promise<CheckOptions>;
    /** A flag that would change the verdict. */
    advise?(verdict: Rejection, input: string, output: string): string | false;
    /** More fields for the JSON verdict on each case. */
    describeCases?(puzzles: readonly Puzzle[], options: CheckOptions): object[];
    readonly isScored?: boolean;
  };
  readonly generate?: VerbExtras & {
    readonly defaultCount: string;
    /** What a range for `--size` does, if it takes one. The generator gets that as `sides`. */
    readonly sizeRange?: string;
    make(flags: CommonGenerateOptions): Puzzle[];
    /** Ways to write puzzles beside the contest's. */
    readonly formats?: Readonly<Record<string, { write(puzzles: readonly Puzzle[]): string }>>;
  };
  readonly show?: VerbExtras & {
    /** The options of the checker, for an output that is to be drawn. */
    judgeOptions?(puzzles: readonly Puzzle[], flags: Flags): CheckOptions;
    /** The options that the pictures of a case need. */
    pictureOptions?(puzzle: Puzzle): PictureOptions;
    /** Serves `--step`. */
    stepThrough?(puzzle: Puzzle, answer: Answer): Promise<void>;
  };
  readonly bundle?: VerbExtras & {
    /** A line of JavaScript that goes before the solver: for these flags, or with none for a problem package. */
    settings(flags?: Flags): string;
  };
  /** Adds the verbs that no other problem has. */
  addVerbs?(command: Command): void;
}

/** The extras that suit a problem: their hooks must give the very options that its checker and pictures take. */
export type ExtrasFor<P, Case, Flags> =
  P extends Problem<infer _P, infer Answer, infer CheckOptions, infer PictureOptions>
    ? Extras<Case, Answer, Flags, CheckOptions, PictureOptions>
    : never;

/** A problem as the command serves it. The shared verbs only hand its flags and options on. */
export interface Served<Puzzle = unknown, Answer extends AnyAnswer = AnyAnswer> {
  readonly problem: Problem<Puzzle, Answer>;
  readonly extras: Extras<Puzzle, Answer>;
}

/** How the command reads input under these flags. */
export const parserOf =
  ({ problem, extras }: Judged, flags: unknown): ((text: string) => unknown[]) =>
  (text) =>
    extras.parse ? extras.parse(text, flags) : problem.parse(text);
