import { InputError } from "@gridwright/io-core";
import type { Pattern } from "./pattern.js";
import type { Answer } from "./puzzle.js";

/** One for each sauce. All are light enough for dark letters. */
export const SAUCE_COLORS = [
  "#ff9c8a",
  "#ffd966",
  "#8fd6a4",
  "#8ec5ff",
  "#d4b0ff",
  "#f5b878",
  "#7fe0e0",
  "#ffb3dc",
];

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

export function captionOf({ status }: Answer): string {
  if (status === "solved") return "The smallest board that meets every clue";
  return status === "impossible"
    ? "IMPOSSIBLE: no board meets every clue"
    : "UNKNOWN: the search was stopped";
}
