import type { Pattern, PatternCell } from "./pattern.js";
import { isWild } from "./pieces.js";

/** The board's cell under the pattern's top-left corner, for each way to put all of the pattern on the board. */
export function placements(size: number, { height, width }: Pattern): number[] {
  const corners: number[] = [];
  for (let row = 0; row + height <= size; row++) {
    for (let col = 0; col + width <= size; col++) corners.push(row * size + col);
  }
  return corners;
}

export const cellAt = (size: number, corner: number, { row, col }: PatternCell): number =>
  corner + row * size + col;

/**
 * A clue as groups of cells that may all fit their pieces. A positive clue has one group, which must fit in some
 * placement. A negative clue has one for each `N`, and none may fit in any placement.
 */
export function groupsOf(size: number, pattern: Pattern): PatternCell[][] {
  if (pattern.height > size || pattern.width > size) return pattern.positive ? [[]] : [];
  const { positive, cells } = pattern;
  if (positive) return [cells.filter((cell) => !isWild(cell))];
  const references = cells.filter((cell) => cell.role === "R" && !isWild(cell));
  return cells
    .filter((cell) => cell.role === "N")
    .map((cell) => (isWild(cell) ? references : [cell, ...references]));
}
