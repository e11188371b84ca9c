import { colOf, type PackedMove, rowOf } from "./moves.js";

/** The solvers' view of a puzzle. Cells count from 0 in reading order. */
export interface Board {
  readonly rows: number;
  readonly cols: number;
  /** For each cell, the cell where its tile belongs. */
  readonly homes: Int32Array;
  /** The number on the tile that belongs in each cell, where that is not reading order. Only messages need it. */
  readonly target?: readonly (number | null)[];
}

export function sortedBoard(rows: number, cols: number): Board {
  const homes = new Int32Array(rows * cols);
  for (let cell = 0; cell < homes.length; cell++) homes[cell] = cell;
  return { rows, cols, homes };
}

/** Turns the block whose top-left entry is `cells[at]`, in rows `stride` apart. */
export function turnBlock(cells: Int32Array, at: number, stride: number, clockwise: number): void {
  const across = at + stride + 1;
  // Which way a block turns is a coin toss, so arithmetic is quicker here than a branch.
  const before = at + 1 + (-clockwise & (stride - 1));
  const after = at + across - before;
  const first = cells[at];
  cells[at] = cells[before];
  cells[before] = cells[across];
  cells[across] = cells[after];
  cells[after] = first;
}

export function turn({ cols, homes }: Board, move: PackedMove): void {
  turnBlock(homes, rowOf(move) * cols + colOf(move), cols, move & 1);
}

/** A copy of `board` with `moves` made. */
export function afterMoves(board: Board, moves: ArrayLike<PackedMove>): Board {
  return makeMoves({ rows: board.rows, cols: board.cols, homes: board.homes.slice() }, moves);
}

/** Makes `moves` on `board` itself. */
export function makeMoves(board: Board, moves: ArrayLike<PackedMove>): Board {
  for (let index = 0; index < moves.length; index++) turn(board, moves[index]);
  return board;
}

/** The board that the undoing of any solution of `board` solves. */
export function inverse({ rows, cols, homes }: Board): Board {
  const cells = new Int32Array(homes.length);
  for (let cell = 0; cell < homes.length; cell++) cells[homes[cell]] = cell;
  return { rows, cols, homes: cells };
}
