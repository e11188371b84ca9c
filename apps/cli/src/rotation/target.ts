import { counted } from "@gridwright/io-core";
import type { Puzzle, Targets } from "@gridwright/rotation";
import { Option } from "commander";
import { Failure } from "../exit.js";
import { readSource, type Source, within } from "../io/input.js";
import { parse } from "./parse.js";

/** A board, with the tiles that it is to reach if those are not in reading order. */
export interface Case extends Puzzle {
  readonly target?: readonly number[];
}

export interface TargetFlags {
  readonly target?: string;
}

export const targetOption = (): Option =>
  new Option(
    "--target <file>",
    "the arrangement to reach: one board, or one for each case (default: reading order)",
  );

export const readTargets = async ({ target }: TargetFlags): Promise<Source | undefined> =>
  target === undefined ? undefined : readSource(target);

export function withTargets(puzzles: Puzzle[], source: Source | undefined): Case[] {
  if (!source) return puzzles;
  const targets = within(source, parse);
  if (targets.length !== 1 && targets.length !== puzzles.length)
    throw new Failure(
      `${source.name}: expected one target, or one for each of ${counted(puzzles.length, "case")}, found ${targets.length}`,
    );
  return puzzles.map((puzzle, index) => {
    const { rows, cols, tiles, facings } = targets[index] ?? targets[0];
    if (facings?.some(Boolean))
      throw new Failure(`${source.name}: case ${index + 1}: a target's tiles must all face up`);
    if (rows === puzzle.rows && cols === puzzle.cols) return { ...puzzle, target: tiles };
    throw new Failure(
      `${source.name}: case ${index + 1}: the target is ${rows}×${cols}, but the board is ${puzzle.rows}×${puzzle.cols}`,
    );
  });
}

/** The cases' targets as the library takes them. Either all have one, or none. */
export function targetsOf(cases: readonly Case[]): { target?: Targets } {
  return cases[0].target ? { target: cases.map(({ target = [] }) => target) } : {};
}
