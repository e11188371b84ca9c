// How rotation's outputs are judged, for `check`, `compare`, `stress` and `mark`.
import * as rotation from "@gridwright/rotation";
import { anyText, type Flags, wholeNumber } from "../flags.js";
import { readWith, within } from "../io/input.js";
import type { Io } from "../io/io.js";
import { type Checker, checkerOf } from "../judge/checker.js";
import type { FileChecking } from "../verbs/check.js";
import type { Checking } from "../verbs/contest.js";
import { type Case, Reader, RULE_FLAGS, type RuleFlags, targetsOf } from "./reader.js";
import { readScrambles } from "./scrambles.js";

interface MoveLimitFlags {
  readonly maxMoves?: number;
}

/** Those beyond the move limit only suit a given input, so `stress` and `mark` have no use for them. */
export interface JudgingFlags extends MoveLimitFlags, RuleFlags {
  readonly scrambles?: string;
}

const MOVE_LIMIT_FLAGS: Flags<MoveLimitFlags> = {
  maxMoves: {
    usage: "--max-moves <n>",
    help: "the most moves for one board (default: 10000 on the contest's boards, else no limit)",
    parse: wholeNumber(0, 1e15),
  },
};

export const JUDGING_FLAGS: Flags<JudgingFlags> = {
  ...MOVE_LIMIT_FLAGS,
  scrambles: {
    usage: "--scrambles <file>",
    help: "each board's scramble length, to work out the contest's score",
    parse: anyText,
  },
  ...RULE_FLAGS,
};

/** The library's options for judging these cases. */
export async function checkOptions(
  io: Io,
  cases: readonly Case[],
  { maxMoves, scrambles }: JudgingFlags,
): Promise<rotation.FileCheckOptions> {
  const options = { maxMoves, ...targetsOf(cases) };
  if (scrambles === undefined) return options;
  return {
    ...options,
    scrambles: await readWith(io, scrambles, (text) => readScrambles(text, cases.length)),
  };
}

/** A board's size, and the bound that its points go by. */
export function describeCase(board: Case): { rows: number; cols: number; bound: number } {
  const { bound } = rotation.summarize([board], [0], undefined, { target: board.target });
  return { rows: board.rows, cols: board.cols, bound };
}

function checkerWith(reader: Reader, options: rotation.FileCheckOptions): Checker {
  return { ...checkerOf(rotation.problem, { ...options, ...reader.options }), parse: reader.parse };
}

export function fileChecking(io: Io): FileChecking<JudgingFlags & { readonly score?: boolean }> {
  return {
    flags: {
      ...JUDGING_FLAGS,
      score: {
        usage: "--score",
        help: "report a right output's points out of 100, or with --scrambles its contest score",
      },
    },
    async checkerFor(flags, input) {
      const reader = new Reader(io, flags);
      // The library parses the input itself. It is parsed here too only if another file has to be matched with it.
      const hasOtherFile = flags.target !== undefined || flags.scrambles !== undefined;
      const cases = hasOtherFile ? await reader.withTargets(within(input, reader.parse)) : undefined;
      const options = cases ? await checkOptions(io, cases, flags) : { maxMoves: flags.maxMoves };
      return {
        ...checkerWith(reader, options),
        describeCases: (puzzles: readonly rotation.Puzzle[]) => (cases ?? puzzles).map(describeCase),
        reportsScore: flags.score,
      };
    },
  };
}

export function programChecking(io: Io): Checking<MoveLimitFlags> {
  return {
    flags: MOVE_LIMIT_FLAGS,
    checkerFor: ({ maxMoves }) => checkerWith(new Reader(io, {}), { maxMoves }),
  };
}
