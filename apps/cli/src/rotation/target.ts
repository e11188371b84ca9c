import { type Puzzle, parseTargets, type Target, type Targets } from "@gridwright/rotation";
import { Option } from "commander";
import { readSource, type Source, within } from "../io/input.js";
import { noteOnce } from "./parse.js";

/** A board, with the tiles that it is to reach if those are not in reading order. */
export interface Case extends Puzzle {
  readonly target?: Target;
}

export interface TargetFlags {
  readonly target?: string;
}

export const targetOption = (): Option =>
  new Option(
    "--target <file>",
    "the arrangement to reach: one board, or one for each case, with * for any tile (default: reading order)",
  );

export const readTargets = async ({ target }: TargetFlags): Promise<Source | undefined> =>
  target === undefined ? undefined : readSource(target);

export function withTargets(puzzles: Puzzle[], source: Source | undefined): Case[] {
  if (!source) return puzzles;
  const targets = within(source, (text) => parseTargets(puzzles, text, { onNote: noteOnce }));
  return puzzles.map((puzzle, index) => ({ ...puzzle, target: targets[index] }));
}

/** The cases' targets as the library takes them. Either all have one, or none. */
export function targetsOf(cases: readonly Case[]): { target?: Targets } {
  return cases[0].target ? { target: cases.map(({ target = [] }) => target) } : {};
}
