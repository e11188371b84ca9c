import { InputError } from "@gridwright/io-core";
import { DRAINS, FALLS, Floor, LOOPS } from "./drainage.js";

/** Where a cell leads. `loops` and `falls` are at fault, `lost` leads to one of those, and `open` to a cell with no belt. */
export type Fate = "drains" | "loops" | "falls" | "lost" | "open";

/**
 * The fate of each cell, in rows, on a floor that may have `.` where no belt is laid yet. Throws an `InputError` for
 * what is no floor.
 *
 * @example fatesOf("R*\nU.").length // 2
 */
export function fatesOf(floor: string): Fate[][] {
  const lines = String(floor).split("\n");
  const cols = lines[0].length;
  if (!lines.every((line) => line.length === cols && /^[URDL*.]+$/.test(line)) || floor.includes("*", cols))
    throw new InputError("expected a floor as equal rows of U, R, D, L and dots, with * in the first");
  const fatesWith = (text: string): Uint8Array => new Floor(text, lines.length, cols).fates();
  // An empty cell ends a way as a grinder does. Which of the two it was shows once the grinder is a belt off the floor.
  const ends = fatesWith(floor.replaceAll(".", "*"));
  const endsEmpty = fatesWith(floor.replaceAll("*", "U").replaceAll(".", "*"));
  const fateAt = (at: number): Fate => {
    if (ends[at] === DRAINS) return endsEmpty[at] === DRAINS ? "open" : "drains";
    if (ends[at] === LOOPS) return "loops";
    return ends[at] === FALLS ? "falls" : "lost";
  };
  return lines.map((line, row) => Array.from(line, (_, col) => fateAt(row * (cols + 1) + col)));
}
