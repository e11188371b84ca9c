import { InputError, requireInteger } from "@gridwright/io-core";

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

/** Turns `moves` into the moves that undo them, in place. */
export function undo(moves: Uint32Array): Uint32Array {
  for (let index = 0; index < moves.length; index++) moves[index] ^= 1;
  return moves.reverse();
}

/** The moves that undo `moves`. */
export const undone = (moves: Uint32Array): Uint32Array => undo(moves.slice());

export function concatMoves(...parts: ArrayLike<PackedMove>[]): Uint32Array {
  const whole = new Uint32Array(parts.reduce((length, part) => length + part.length, 0));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}

const unpack = (move: PackedMove): Move => ({
  row: rowOf(move),
  col: colOf(move),
  clockwise: (move & 1) === 1,
});

/** Plain moves, a `MoveList`, or what `structuredClone` or `postMessage` leaves of one. */
export type Moves = Iterable<Move> | { readonly packed: Uint32Array };

function pack(move: Move): PackedMove {
  requireInteger("a move's row", move?.row, 0, MAX_SIDE - 2);
  requireInteger("a move's column", move.col, 0, MAX_SIDE - 2);
  return packMove(move.row, move.col, move.clockwise ? 1 : 0);
}

function repack(move: PackedMove): PackedMove {
  requireInteger("a packed move", move, 0, packMove(MAX_SIDE - 2, MAX_SIDE - 2, 1));
  return pack(unpack(move));
}

/**
 * A sequence of moves, held in four bytes each. No method changes it.
 *
 * @example answer.moves.slice(0, 3).concat([{ row: 0, col: 1, clockwise: true }]).inverse()
 */
export class MoveList implements Iterable<Move> {
  /** Use `MoveList.from` to make one. `packed` holds `row << 9 | col << 1 | clockwise` for each move. */
  constructor(readonly packed: Uint32Array) {}

  /** Packs plain moves, or revives a copy of a list. Throws an `InputError` for anything else. */
  static from(moves: Moves): MoveList {
    if (moves instanceof MoveList) return moves;
    const given = Object(moves);
    if (Symbol.iterator in given || "length" in given)
      return new MoveList(Uint32Array.from<Move>(given, pack));
    if (typeof given.packed !== "object" || given.packed === null)
      throw new InputError("expected a list of moves");
    // JSON turns a typed array into an object with numbered keys.
    const packed = given.packed.length === undefined ? Object.values(given.packed) : given.packed;
    return new MoveList(Uint32Array.from<PackedMove>(packed, repack));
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

  /** A copy of a part, as `Array.prototype.slice` would give it. */
  slice(start?: number, end?: number): MoveList {
    return new MoveList(this.packed.slice(start, end));
  }

  /** These moves, and then the others. Throws an `InputError` if one of those is no list of moves. */
  concat(...others: readonly Moves[]): MoveList {
    return new MoveList(concatMoves(this.packed, ...others.map((moves) => MoveList.from(moves).packed)));
  }

  /** The moves that undo these. */
  inverse(): MoveList {
    return new MoveList(undone(this.packed));
  }

  *[Symbol.iterator](): Iterator<Move> {
    for (const move of this.packed) yield unpack(move);
  }

  /** Lets `JSON.stringify` write plain moves. */
  toJSON(): Move[] {
    return [...this];
  }
}
