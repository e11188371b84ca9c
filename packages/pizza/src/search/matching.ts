import { FALSE, type Literal, TRUE } from "../sat/propagator.js";

/**
 * Keeps a different piece in mind for every seat, such as a cell. When that fails, some seats have too few pieces
 * between them. Clauses alone need exponential time to see that.
 */
export class Matching {
  private readonly pieceOf: Int8Array;
  private readonly seatOf: Int8Array;
  private readonly visited: Uint8Array;

  /**
   * The literal for a piece in a seat is `first + 2 * (seat * pieces + piece)`. With `isWanted`, a seat needs a piece
   * only while its literal there is true.
   */
  constructor(
    private readonly values: Int8Array,
    private readonly seats: number,
    private readonly pieces: number,
    private readonly first: Literal,
    private readonly isWanted?: readonly Literal[],
  ) {
    this.pieceOf = new Int8Array(seats).fill(-1);
    this.seatOf = new Int8Array(pieces).fill(-1);
    this.visited = new Uint8Array(pieces);
  }

  /** Mends the matching, or returns a false clause: one of the crowded seats must take another piece. */
  check(): Literal[] | undefined {
    const { seats, pieces, first, values, pieceOf, seatOf, visited } = this;
    for (let seat = 0; seat < seats; seat++) {
      if (pieceOf[seat] < 0) continue;
      if (values[first + 2 * (seat * pieces + pieceOf[seat])] !== FALSE && this.needsPiece(seat)) continue;
      seatOf[pieceOf[seat]] = -1;
      pieceOf[seat] = -1;
    }
    for (let seat = 0; seat < seats; seat++) {
      if (pieceOf[seat] >= 0 || !this.needsPiece(seat)) continue;
      visited.fill(0);
      if (!this.augment(seat)) return this.explain(seat);
    }
    return undefined;
  }

  private needsPiece(seat: number): boolean {
    return !this.isWanted || this.values[this.isWanted[seat]] === TRUE;
  }

  private augment(seat: number): boolean {
    const { pieces, values, seatOf, visited } = this;
    const start = this.first + 2 * seat * pieces;
    let taken = -1;
    for (let piece = 0; piece < pieces && taken < 0; piece++) {
      if (seatOf[piece] < 0 && values[start + 2 * piece] !== FALSE) taken = piece;
    }
    for (let piece = 0; piece < pieces && taken < 0; piece++) {
      if (visited[piece] || values[start + 2 * piece] === FALSE) continue;
      visited[piece] = 1;
      if (this.augment(seatOf[piece])) taken = piece;
    }
    if (taken < 0) return false;
    this.pieceOf[seat] = taken;
    seatOf[taken] = seat;
    return true;
  }

  private explain(unmatched: number): Literal[] {
    const { seats, pieces, first, pieceOf, visited, isWanted } = this;
    const clause: Literal[] = [];
    for (let seat = 0; seat < seats; seat++) {
      if (seat !== unmatched && !(pieceOf[seat] >= 0 && visited[pieceOf[seat]])) continue;
      if (isWanted) clause.push(isWanted[seat] ^ 1);
      for (let piece = 0; piece < pieces; piece++)
        if (!visited[piece]) clause.push(first + 2 * (seat * pieces + piece));
    }
    return clause;
  }
}
