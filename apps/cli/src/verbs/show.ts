import { grouped } from "@gridwright/io-core";
import type { Command } from "commander";
import { note, print } from "../io/output.js";
import { addFileVerb, caseIndex, caseOption } from "../options.js";

/** The most cases that are drawn in a terminal at once. */
const MAX_SHOWN = 20;

/** The options that every `show` has. */
export interface ShowFlags {
  readonly svg?: boolean;
  readonly case?: number;
  readonly solution: boolean;
}

/** The caller adds its own options and the action. */
export function addShow(puzzle: Command, ...examples: string[]): Command {
  return addFileVerb(puzzle, "show", "draw the puzzle and its solution", ...examples)
    .option("--svg", "write an SVG picture of one case")
    .addOption(caseOption())
    .option("--no-solution", "draw only the puzzle");
}

/** The indexes of the cases to draw. Says so if that leaves any out that were not meant to be. */
export function casesToShow(
  count: number,
  flags: ShowFlags,
  most: number = flags.svg ? 1 : MAX_SHOWN,
): number[] {
  if (flags.case !== undefined) return [caseIndex(flags.case, count)];
  if (count > most)
    note(
      `Showing ${most === 1 ? "case 1" : `the first ${most} cases`} of ${grouped(count)}. Pick another with --case.`,
    );
  return Array.from({ length: Math.min(count, most) }, (_, index) => index);
}

export function printPictures(pictures: readonly string[]): Promise<void> {
  return print(
    pictures.length === 1
      ? pictures[0]
      : pictures.map((picture, index) => `Case ${index + 1}\n${picture}`).join("\n"),
  );
}
