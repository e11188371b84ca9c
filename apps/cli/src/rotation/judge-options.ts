// The flags that say how rotation's outputs are judged, for `check` and `compare`.
import * as rotation from "@gridwright/rotation";
import { Option } from "commander";
import { readWith } from "../io/input.js";
import { wholeNumber } from "../options.js";
import { parseOptions, type RuleFlags, ruleOptions } from "./parse.js";
import { readScrambles } from "./scrambles.js";
import { readTargets, type TargetFlags, targetOption, targetsOf, withTargets } from "./target.js";

export interface CheckFlags extends TargetFlags, RuleFlags {
  readonly maxMoves?: number;
  readonly scrambles?: string;
}

export const maxMovesOption = (): Option =>
  new Option(
    "--max-moves <n>",
    "the most moves for one board (default: 10000 on the contest's boards, else no limit)",
  ).argParser(wholeNumber(0, 1e15));

export const fileOptions = (): Option[] => [
  new Option("--scrambles <file>", "each board's scramble length, to work out the contest's score"),
  targetOption(),
  ...ruleOptions(),
];

export async function judgeOptions(
  flags: CheckFlags,
  cases: () => rotation.Puzzle[],
): Promise<rotation.FileCheckOptions & rotation.ParseOptions> {
  const scrambles =
    flags.scrambles === undefined
      ? undefined
      : await readWith(flags.scrambles, (text) => readScrambles(text, cases().length));
  const targets = await readTargets(flags);
  return {
    maxMoves: flags.maxMoves,
    scrambles,
    ...parseOptions(flags),
    ...(targets && targetsOf(withTargets(cases(), targets))),
  };
}

/** Each board's size, and the bound that its points go by. */
export function describeCases(
  puzzles: readonly rotation.Puzzle[],
  options: unknown,
): { rows: number; cols: number; bound: number }[] {
  // The command reads one target for each board.
  const { target } = options as { target?: readonly rotation.Target[] };
  return puzzles.map((puzzle, index) => ({
    rows: puzzle.rows,
    cols: puzzle.cols,
    bound: rotation.summarize([puzzle], [0], undefined, { target: target?.[index] }).bound,
  }));
}
