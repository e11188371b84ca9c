import { requireInteger } from "@gridwright/io-core";

/** The longest side of a board. */
export const MAX_SIDE = 200;

/** A quarter turn of the 2×2 block whose top-left cell is (`row`, `col`), counted from 0. */
export interface Move {
  readonly row: number;
  readonly col: number;
  readonly clockwise: boolean;
}

/** A move in one number. The lowest bit is 1 for clockwise, so `move ^ 1` undoes `move`. */
export type PackedMove = number;

export const packMove = (row: number, col: number, clockwise: number): PackedMove =>
  (row << 9) | (col << 1) | clockwise;
export const rowOf = (move: PackedMove): number => move >> 9;
export const colOf = (move: PackedMove): number => (move >> 1) & 255;

export function allMoves(rows: number, cols: number): PackedMove[] {
  const moves: PackedMove[] = [];
  for (let row = 0; row < rows - 1; row++) {
    for (let col = 0; col < cols - 1; col++) moves.push(packMove(row, col, 0), packMove(row, col, 1));
  }
  return moves;
}

const unpack = (move: PackedMove): Move => ({
  row: rowOf(move),
  col: colOf(move),
  clockwise: (move & 1) === 1,
});

/** A sequence of moves, held in four bytes each. */
export class MoveList implements Iterable<Move> {
  /** Use `MoveList.from` to make one. `packed` holds `row << 9 | col << 1 | clockwise` for each move. */
  constructor(readonly packed: Uint32Array) {}

  /** Packs plain moves. */
  static from(moves: Iterable<Move>): MoveList {
    if (moves instanceof MoveList) return moves;
    return new MoveList(
      Uint32Array.from(moves, ({ row, col, clockwise }) => {
        requireInteger("a move's row", row, 0, MAX_SIDE - 2);
        requireInteger("a move's column", col, 0, MAX_SIDE - 2);
        return packMove(row, col, clockwise ? 1 : 0);
      }),
    );
  }

  /** The number of moves. */
  get length(): number {
    return this.packed.length;
  }

  /** One move, as `Array.prototype.at` would give it. */
  at(index: number): Move | undefined {
    const move = this.packed.at(index);
    return move === undefined ? undefined : unpack(move);
  }

  *[Symbol.iterator](): Iterator<Move> {
    for (const move of this.packed) yield unpack(move);
  }

  /** Lets `JSON.stringify` write plain moves. */
  toJSON(): Move[] {
    return [...this];
  }
}
