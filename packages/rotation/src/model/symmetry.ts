import { colOf, type PackedMove, packMove, rowOf } from "./moves.js";

/** A symmetry of a board is a sum of these flags. It mirrors first, and then transposes. */
export const MIRROR_COLS = 1;
export const MIRROR_ROWS = 2;
export const TRANSPOSE = 4;

/** Each symmetry undoes itself, but for the two quarter turns, which undo each other. */
export function inverseOf(symmetry: number): number {
  const isQuarterTurn = symmetry === TRANSPOSE + MIRROR_COLS || symmetry === TRANSPOSE + MIRROR_ROWS;
  return isQuarterTurn ? symmetry ^ (MIRROR_COLS | MIRROR_ROWS) : symmetry;
}

/** Writes into `images` where a symmetry takes each cell. */
export function mapCells<T extends number[] | Int32Array>(
  rows: number,
  cols: number,
  symmetry: number,
  images: T,
): T {
  const down = symmetry & TRANSPOSE ? 1 : cols;
  const across = symmetry & TRANSPOSE ? rows : 1;
  for (let row = 0, cell = 0; row < rows; row++) {
    const start = down * (symmetry & MIRROR_ROWS ? rows - 1 - row : row);
    for (let col = 0; col < cols; col++)
      images[cell++] = start + across * (symmetry & MIRROR_COLS ? cols - 1 - col : col);
  }
  return images;
}

/** What a symmetry makes of a move, on a board whose last block is at `lastRow` and `lastCol`. */
export function mapMove(lastRow: number, lastCol: number, symmetry: number, move: PackedMove): PackedMove {
  const row = symmetry & MIRROR_ROWS ? lastRow - rowOf(move) : rowOf(move);
  const col = symmetry & MIRROR_COLS ? lastCol - colOf(move) : colOf(move);
  // Each flag turns clockwise into anticlockwise.
  const clockwise = (move ^ symmetry ^ (symmetry >> 1) ^ (symmetry >> 2)) & 1;
  return symmetry & TRANSPOSE ? packMove(col, row, clockwise) : packMove(row, col, clockwise);
}

/** Where each symmetry that keeps the board's shape takes each cell. The first leaves all in place. */
export function symmetries(rows: number, cols: number): number[][] {
  return Array.from({ length: rows === cols ? 8 : 4 }, (_, symmetry) =>
    mapCells<number[]>(rows, cols, symmetry, []),
  );
}
