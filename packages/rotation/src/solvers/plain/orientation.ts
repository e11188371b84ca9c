// The beam always sweeps a wide board from its top-left corner, and its heuristic has learned that. So an attempt turns the board
// to suit the beam, and gets its variety from the several ways to do so.
import type { Board } from "../../model/board.js";
import { undo } from "../../model/moves.js";
import { inverseOf, MIRROR_COLS, MIRROR_ROWS, mapCells, mapMove, TRANSPOSE } from "../../model/symmetry.js";

/** How a board is seen: a symmetry, and one more flag for whether it is inverted. */
export type Orientation = number;
const INVERT = 8;

/** One of the orientations in which the board has no more rows than columns, by random `bits`. */
export function wideOrientation({ rows, cols }: Board, bits: number): Orientation {
  const orientation = bits & (MIRROR_COLS | MIRROR_ROWS | INVERT);
  if (rows === cols) return orientation | (bits & TRANSPOSE);
  return rows > cols ? orientation | TRANSPOSE : orientation;
}

/** Where an orientation takes each cell. It serves all boards, since new memory for each would take longer than to fill it. */
let images = new Int32Array(0);

/** A copy of the board, as it is seen in an orientation. */
export function oriented({ rows, cols, homes }: Board, orientation: Orientation): Board {
  const isTransposed = (orientation & TRANSPOSE) !== 0;
  if (images.length < homes.length) images = new Int32Array(2 * homes.length);
  const imageOf = mapCells(rows, cols, orientation, images);
  const seen = new Int32Array(homes.length);
  for (let cell = 0; cell < homes.length; cell++) {
    if (orientation & INVERT) seen[imageOf[homes[cell]]] = imageOf[cell];
    else seen[imageOf[cell]] = imageOf[homes[cell]];
  }
  return { rows: isTransposed ? cols : rows, cols: isTransposed ? rows : cols, homes: seen };
}

/** Turns a solution of `oriented(board, orientation)` into one of `board`, in place. */
export function restore({ rows, cols }: Board, orientation: Orientation, moves: Uint32Array): Uint32Array {
  const isTransposed = (orientation & TRANSPOSE) !== 0;
  const [lastRow, lastCol] = isTransposed ? [cols - 2, rows - 2] : [rows - 2, cols - 2];
  const back = inverseOf(orientation & ~INVERT);
  for (let index = 0; index < moves.length; index++)
    moves[index] = mapMove(lastRow, lastCol, back, moves[index]);
  return orientation & INVERT ? undo(moves) : moves;
}
