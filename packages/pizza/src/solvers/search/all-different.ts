import { FALSE, type Literal, TRUE } from "../sat/propagator.js";

/**
 * Propagates an all-different constraint by keeping a bipartite matching of slots, such as cells, to pieces. If there is
 * none, then by Hall's theorem some slots have too few pieces between them. Clauses alone need exponential time to see that.
 */
export class AllDifferent {
  private readonly pieceOf: Int8Array;
  private readonly slotOf: Int8Array;
  private readonly visited: Uint8Array;

  /**
   * The literal for a piece in a slot is `first + 2 * (slot * pieces + piece)`. With `isWanted`, a slot needs a piece
   * only while its literal there is true.
   */
  constructor(
    private readonly values: Int8Array,
    private readonly slots: number,
    private readonly pieces: number,
    private readonly first: Literal,
    private readonly isWanted?: readonly Literal[],
  ) {
    this.pieceOf = new Int8Array(slots).fill(-1);
    this.slotOf = new Int8Array(pieces).fill(-1);
    this.visited = new Uint8Array(pieces);
  }

  /** Mends the matching, or returns a false clause: one of the slots that have too few pieces must take another piece. */
  check(): Literal[] | undefined {
    const { slots, pieces, first, values, pieceOf, slotOf, visited } = this;
    for (let slot = 0; slot < slots; slot++) {
      if (pieceOf[slot] < 0) continue;
      if (values[first + 2 * (slot * pieces + pieceOf[slot])] !== FALSE && this.needsPiece(slot)) continue;
      slotOf[pieceOf[slot]] = -1;
      pieceOf[slot] = -1;
    }
    for (let slot = 0; slot < slots; slot++) {
      if (pieceOf[slot] >= 0 || !this.needsPiece(slot)) continue;
      visited.fill(0);
      if (!this.augment(slot)) return this.explain(slot);
    }
    return undefined;
  }

  private needsPiece(slot: number): boolean {
    return !this.isWanted || this.values[this.isWanted[slot]] === TRUE;
  }

  private augment(slot: number): boolean {
    const { pieces, values, slotOf, visited } = this;
    const start = this.first + 2 * slot * pieces;
    let taken = -1;
    for (let piece = 0; piece < pieces && taken < 0; piece++) {
      if (slotOf[piece] < 0 && values[start + 2 * piece] !== FALSE) taken = piece;
    }
    for (let piece = 0; piece < pieces && taken < 0; piece++) {
      if (visited[piece] || values[start + 2 * piece] === FALSE) continue;
      visited[piece] = 1;
      if (this.augment(slotOf[piece])) taken = piece;
    }
    if (taken < 0) return false;
    this.pieceOf[slot] = taken;
    slotOf[taken] = slot;
    return true;
  }

  private explain(unmatched: number): Literal[] {
    const { slots, pieces, first, pieceOf, visited, isWanted } = this;
    const clause: Literal[] = [];
    for (let slot = 0; slot < slots; slot++) {
      if (slot !== unmatched && !(pieceOf[slot] >= 0 && visited[pieceOf[slot]])) continue;
      if (isWanted) clause.push(isWanted[slot] ^ 1);
      for (let piece = 0; piece < pieces; piece++)
        if (!visited[piece]) clause.push(first + 2 * (slot * pieces + piece));
    }
    return clause;
  }
}
