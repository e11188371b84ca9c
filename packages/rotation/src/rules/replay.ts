import { counted, grouped, InputError } from "@gridwright/io-core";
import { afterMoves, type Board } from "./board.js";
import { colOf, MoveList, type Moves, rowOf } from "./moves.js";

/** `row` and `col` count from 1, as the contest does. */
export const offBoard = ({ rows, cols }: Board, number: number, row: number, col: number): string =>
  `move ${grouped(number)} is off the board: a ${rows}×${cols} board has no block at row ${row}, column ${col}`;

/** Packs `moves`, and throws an `InputError` if one is off the board. */
export function requireOnBoard(board: Board, moves: Moves): Uint32Array {
  const { packed } = MoveList.from(moves);
  const index = packed.findIndex((move) => rowOf(move) > board.rows - 2 || colOf(move) > board.cols - 2);
  if (index < 0) return packed;
  throw new InputError(offBoard(board, index + 1, rowOf(packed[index]) + 1, colOf(packed[index]) + 1));
}

/** Why `moves` do not sort the board, if they do not. */
export function unsortedFault(board: Board, moves: Uint32Array): string | undefined {
  const { cols, homes } = afterMoves(board, moves);
  const strays: number[] = [];
  for (let cell = 0; cell < homes.length; cell++) if (homes[cell] !== cell) strays.push(cell);
  if (strays.length === 0) return undefined;
  const named = strays
    .slice(0, 4)
    .map(
      (cell) =>
        `${board.target?.[homes[cell]] ?? homes[cell] + 1} at row ${Math.floor(cell / cols) + 1}, column ${(cell % cols) + 1}`,
    );
  const list = named.join("; ") + (strays.length > named.length ? "; …" : "");
  return `after ${counted(moves.length, "move")}, ${strays.length} tiles are out of place: ${list}`;
}

/** Packs `moves`, and throws an `InputError` unless they sort the board. */
export function requireSolution(board: Board, moves: Moves): Uint32Array {
  const packed = requireOnBoard(board, moves);
  const fault = unsortedFault(board, packed);
  if (fault) throw new InputError(fault);
  return packed;
}
