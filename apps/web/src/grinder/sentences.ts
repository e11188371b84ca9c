// What Play says of a floor. It names belts as the board does, where the checker has the contest's letters.
import type { Fate, Puzzle } from "@gridwright/grinder";
import { counted, grouped } from "@gridwright/io-core";
import { beltsLeft, NAMES, SIGNS } from "./belts.js";
import type { Hint } from "./hint.js";

const going = (belt: string): string => `going ${NAMES[belt]} (${SIGNS[belt]})`;

/** Undefined if a floor can be laid. */
export function describeShortage({ rows, cols, up, right }: Puzzle): string | undefined {
  const needs = [
    up < rows - 1 && `${counted(rows - 1, "belt")} ${going("U")}, and you are given ${grouped(up)}`,
    right < cols - 1 && `${counted(cols - 1, "belt")} ${going("R")}, and you are given ${grouped(right)}`,
  ].filter(Boolean);
  if (needs.length === 0) return undefined;
  return `No floor can be laid. The bottom-left cell needs ${needs.join(". It also needs ")}.`;
}

/** What is wrong with the belts so far, such as "2 on a loop". */
export function faultsOf(puzzle: Puzzle, floor: string, fates: readonly Fate[]): string[] {
  const count = (fate: Fate): number => fates.filter((other) => other === fate).length;
  return [
    ...(count("loops") > 0 ? [`${grouped(count("loops"))} on a loop`] : []),
    ...(count("falls") > 0 ? [`${grouped(count("falls"))} falling off`] : []),
    ...Object.entries(beltsLeft(puzzle, floor)).flatMap(([belt, left]) =>
      left < 0 ? `${grouped(-left)} too many ${going(belt)}` : [],
    ),
  ];
}

export function describeHint({ cell, belt, keepsBelts }: Hint, cols: number): string {
  const place = `row ${Math.floor(cell / cols) + 1}, column ${(cell % cols) + 1}`;
  return keepsBelts
    ? `Lay a belt going ${NAMES[belt]} at ${place}.`
    : `The solver found no way on from here. Its own belt at ${place} goes ${NAMES[belt]}.`;
}
