import type { Puzzle } from "../model/puzzle.js";

/** The corners of a sorted board, in reading order. All are light enough for dark numbers. */
const CORNERS = [
  [255, 112, 112],
  [255, 222, 89],
  [122, 146, 255],
  [72, 219, 176],
];

/**
 * A tile's colour as red, green and blue from 0 to 255. A sorted board is one smooth gradient.
 *
 * @example `rgb(${tileColor(puzzle, 1).join(" ")})`
 */
export function tileColor(
  { rows, cols }: Pick<Puzzle, "rows" | "cols">,
  tile: number,
): [number, number, number] {
  const down = Math.floor((tile - 1) / cols) / (rows - 1);
  const across = ((tile - 1) % cols) / (cols - 1);
  const shares = [(1 - down) * (1 - across), (1 - down) * across, down * (1 - across), down * across];
  const mix = (channel: number): number =>
    Math.round(shares.reduce((sum, share, corner) => sum + share * CORNERS[corner][channel], 0));
  return [mix(0), mix(1), mix(2)];
}
