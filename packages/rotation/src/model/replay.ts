import { counted, grouped, InputError } from "@gridwright/io-core";
import { blockOf, type Game, goalAt, isSettled, numberAt, play } from "./game.js";
import { colOf, MoveList, type Moves, rowOf } from "./moves.js";

const FACING_NAMES = ["up", "left", "down", "right"];

/** `row` and `col` count from 1, as the contest does. */
export const offBoard = ({ rows, cols, block }: Game, number: number, row: number, col: number): string =>
  `move ${grouped(number)} is off the board: the ${rows}×${cols} board has no ${block ? `${block}×${block} ` : ""}block at row ${row}, column ${col}`;

export const wrongWay = (number: number): string =>
  `move ${grouped(number)} is anticlockwise, and only clockwise turns are allowed`;

/** The first of `packed` that is no move of this game. */
export function firstIllegal(game: Game, packed: Uint32Array): { index: number; reason: string } | undefined {
  const lastRow = game.rows - blockOf(game);
  const lastCol = game.cols - blockOf(game);
  const isOff = (move: number): boolean => rowOf(move) > lastRow || colOf(move) > lastCol;
  const index = packed.findIndex((move) => isOff(move) || (game.clockwise === true && !(move & 1)));
  if (index < 0) return undefined;
  const move = packed[index];
  return {
    index,
    reason: isOff(move) ? offBoard(game, index + 1, rowOf(move) + 1, colOf(move) + 1) : wrongWay(index + 1),
  };
}

/** Packs `moves`, and throws an `InputError` if one is no move of this game. */
export function requireLegal(game: Game, moves: Moves): Uint32Array {
  const { packed } = MoveList.from(moves);
  const outside = firstIllegal(game, packed);
  if (outside) throw new InputError(outside.reason);
  return packed;
}

/** Such as "5 at row 1, column 2". */
export function describeTile(game: Game, cell: number): string {
  return `${numberAt(game, cell)} at row ${Math.floor(cell / game.cols) + 1}, column ${(cell % game.cols) + 1}`;
}

/** Why `moves` do not sort the board, if they do not. */
export function unsortedFault(game: Game, moves: Uint32Array): string | undefined {
  const end = play(game, moves);
  const misplaced: number[] = [];
  for (let cell = 0; cell < end.homes.length; cell++) if (!isSettled(end, cell)) misplaced.push(cell);
  if (misplaced.length === 0) return undefined;
  const named = misplaced.slice(0, 4).map((cell) => {
    const isOnlyTurned = end.homes[cell] === goalAt(end, cell);
    return (
      describeTile(end, cell) +
      (isOnlyTurned ? `, which faces ${FACING_NAMES[end.facings?.[cell] ?? 0]}` : "")
    );
  });
  const list = named.join("; ") + (misplaced.length > named.length ? "; …" : "");
  const subject = misplaced.length > 1 ? `${misplaced.length} tiles are` : "1 tile is";
  const fault = `${subject} out of place${game.facings ? " or turned" : ""}`;
  return `after ${counted(moves.length, "move")}, ${fault}: ${list}`;
}

/** Packs `moves`, and throws an `InputError` unless they sort the board. */
export function requireSolution(game: Game, moves: Moves): Uint32Array {
  const packed = requireLegal(game, moves);
  const fault = unsortedFault(game, packed);
  if (fault) throw new InputError(fault);
  return packed;
}
