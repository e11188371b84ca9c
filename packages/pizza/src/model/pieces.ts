import { InputError, quote } from "@gridwright/io-core";
import type { Board, PartialBoard } from "./puzzle.js";

// Inside the package a piece is `sauce * size + topping`, so pieces compare as the contest orders them.

/** A wildcard, and an empty cell. */
export const ANY = -1;

/** The pieces that a clue's cell stands for. */
export interface Kind {
  readonly sauce: number;
  readonly topping: number;
}

export const sauceLetter = (sauce: number): string => (sauce === ANY ? "*" : "ABCDEFGH"[sauce]);
export const toppingLetter = (topping: number): string => (topping === ANY ? "*" : "abcdefgh"[topping]);
export const kindName = ({ sauce, topping }: Kind): string => sauceLetter(sauce) + toppingLetter(topping);
export const kindOf = (size: number, piece: number): Kind => ({
  sauce: Math.floor(piece / size),
  topping: piece % size,
});
export const pieceName = (size: number, piece: number): string => kindName(kindOf(size, piece));
export const cellName = (size: number, cell: number): string =>
  `row ${Math.floor(cell / size) + 1}, column ${(cell % size) + 1}`;

export const isWild = ({ sauce, topping }: Kind): boolean => sauce === ANY && topping === ANY;

/** The one piece that a kind stands for, or `ANY` if it has a wildcard. */
export function namedPiece(size: number, { sauce, topping }: Kind): number {
  return sauce === ANY || topping === ANY ? ANY : sauce * size + topping;
}

export function fits(size: number, { sauce, topping }: Kind, piece: number): boolean {
  return (
    (sauce === ANY || sauce === Math.floor(piece / size)) && (topping === ANY || topping === piece % size)
  );
}

/** The piece with exactly this name, or `ANY` if the board has none. */
export function readPiece(size: number, name: string): number {
  const sauce = name.charCodeAt(0) - 65;
  const topping = name.charCodeAt(1) - 97;
  return name.length === 2 && sauce >= 0 && sauce < size && topping >= 0 && topping < size
    ? sauce * size + topping
    : ANY;
}

export function toBoard(size: number, pieces: ArrayLike<number>): Board {
  return Array.from({ length: size }, (_, row) =>
    Array.from({ length: size }, (_, col) => pieceName(size, pieces[row * size + col])),
  );
}

/** The piece in each cell, or `ANY`. Throws an `InputError` for a wrong shape, or an unknown or repeated piece. */
export function readBoard(size: number, board: PartialBoard): number[] {
  const isFull = (list: unknown): boolean => Array.isArray(list) && list.length === size;
  if (!isFull(board) || !board.every(isFull)) throw new InputError(`expected ${size} rows of ${size} cells`);
  return board.flat().map((name, cell, names) => {
    if (name === null) return ANY;
    const piece = readPiece(size, String(name));
    if (piece === ANY)
      throw new InputError(
        `expected a piece from Aa to ${pieceName(size, size * size - 1)}, found ${quote(String(name))}`,
      );
    if (names.indexOf(name) < cell)
      throw new InputError(`${name} is on the board twice, the second time at ${cellName(size, cell)}`);
    return piece;
  });
}
