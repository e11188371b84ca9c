import { fits, type Kind } from "../../model/pieces.js";

/** Up to 64 pieces, as two words of bits. */
export interface PieceSet {
  readonly low: number;
  readonly high: number;
}

export const only = (piece: number): PieceSet =>
  piece < 32 ? { low: 1 << piece, high: 0 } : { low: 0, high: 1 << piece };
export const allBut = ({ low, high }: PieceSet): PieceSet => ({ low: ~low, high: ~high });

export function piecesOf(size: number, kind: Kind): PieceSet {
  const words = [0, 0];
  for (let piece = 0; piece < size * size; piece++)
    if (fits(size, kind, piece)) words[piece >> 5] |= 1 << piece;
  return { low: words[0], high: words[1] };
}

/** The pencil marks of a board: which pieces each cell can still take. */
export class Candidates {
  private constructor(
    readonly cells: number,
    private readonly words: number[],
    /** Whether each cell's piece has been put down, and struck from all other cells. */
    readonly placed: number[],
  ) {}

  static empty(size: number): Candidates {
    const cells = size * size;
    const { low, high } = piecesOf(size, { sauce: -1, topping: -1 });
    return new Candidates(
      cells,
      Array.from({ length: 2 * cells }, (_, index) => (index & 1 ? high : low)),
      new Array(cells).fill(0),
    );
  }

  copy(): Candidates {
    return new Candidates(this.cells, this.words.slice(), this.placed.slice());
  }

  allows(cell: number, piece: number): boolean {
    return ((this.words[2 * cell + (piece >> 5)] >> piece) & 1) === 1;
  }

  allowsAny(cell: number, { low, high }: PieceSet): boolean {
    return ((this.words[2 * cell] & low) | (this.words[2 * cell + 1] & high)) !== 0;
  }

  /** Returns whether that changed anything. */
  strike(cell: number, pieces: PieceSet): boolean {
    if (!this.allowsAny(cell, pieces)) return false;
    this.words[2 * cell] &= ~pieces.low;
    this.words[2 * cell + 1] &= ~pieces.high;
    return true;
  }

  place(cell: number, piece: number): void {
    const { words } = this;
    for (let word = piece >> 5; word < words.length; word += 2) words[word] &= ~(1 << piece);
    words[2 * cell] = words[2 * cell + 1] = 0;
    words[2 * cell + (piece >> 5)] = 1 << piece;
    this.placed[cell] = 1;
  }

  piecesAt(cell: number): number[] {
    const pieces: number[] = [];
    for (let word = 0; word < 2; word++) {
      for (let bits = this.words[2 * cell + word]; bits !== 0; bits &= bits - 1)
        pieces.push(32 * word + 31 - Math.clz32(bits & -bits));
    }
    return pieces;
  }

  cellsFor(piece: number): number[] {
    const cells: number[] = [];
    for (let cell = 0; cell < this.cells; cell++) if (this.allows(cell, piece)) cells.push(cell);
    return cells;
  }

  /** A cell with at most one piece left, or a piece with at most one cell, that has not been placed. -1 is "none". */
  findSingle(): { cell: number; piece: number; lastFor: "cell" | "piece" } | undefined {
    const { words, cells } = this;
    const twice = [0, 0];
    const once = [0, 0];
    for (let cell = 0; cell < cells; cell++) {
      const low = words[2 * cell];
      const high = words[2 * cell + 1];
      const hasSeveral = (low !== 0 && high !== 0) || ((low | high) & ((low | high) - 1)) !== 0;
      if (!this.placed[cell] && !hasSeveral)
        return { cell, piece: this.piecesAt(cell)[0] ?? -1, lastFor: "cell" };
      for (let word = 0; word < 2; word++) {
        const bits = words[2 * cell + word];
        // A placed piece counts as seen twice, since it needs no more attention.
        twice[word] |= this.placed[cell] ? bits : once[word] & bits;
        once[word] |= bits;
      }
    }
    for (let piece = 0; piece < cells; piece++) {
      if ((twice[piece >> 5] >> piece) & 1) continue;
      return { cell: this.cellsFor(piece)[0] ?? -1, piece, lastFor: "piece" };
    }
    return undefined;
  }
}
