import { InputError } from "@gridwright/io-core";
import type { Pattern } from "../model/pattern.js";

export const FAULT_COLOR = "#d11a2a";

const MAX_CARD_SIDE = 16;

export function requireDrawable(patterns: Pattern[]): Pattern[] {
  const index = patterns.findIndex(({ height, width }) => Math.max(height, width) > MAX_CARD_SIDE);
  if (index >= 0)
    throw new InputError(
      `clue ${index + 1} is too large to draw: the limit is ${MAX_CARD_SIDE} cells a side`,
    );
  return patterns;
}

/** The rules as a sheet states them. */
export const RULES =
  "Put each piece on the board once. Every plain clue must fit somewhere: slide it, but never turn it or let it hang " +
  "over the edge. A clue with a cross forbids: wherever the rest of it fits, the crossed piece is not in that cell. " +
  "A* is any piece with sauce A, *a is any with topping a, and an empty cell is any piece at all.";
