import { FALSE, type Literal } from "../sat/propagator.js";

/**
 * Keeps a different piece in mind for every cell. When that fails, some cells have too few pieces between them.
 * Clauses alone need exponential time to see that.
 */
export class Matching {
  private readonly pieceOf: Int8Array;
  private readonly cellOf: Int8Array;
  private readonly visited: Uint8Array;

  /** The variable for a piece in a cell is number `cell * cells + piece`. */
  constructor(
    private readonly cells: number,
    private readonly values: Int8Array,
  ) {
    this.pieceOf = new Int8Array(cells).fill(-1);
    this.cellOf = new Int8Array(cells).fill(-1);
    this.visited = new Uint8Array(cells);
  }

  /** Mends the matching, or returns a false clause: one of the crowded cells must take another piece. */
  check(): Literal[] | undefined {
    const { cells, values, pieceOf, cellOf, visited } = this;
    for (let cell = 0; cell < cells; cell++) {
      if (pieceOf[cell] < 0 || values[2 * (cell * cells + pieceOf[cell])] !== FALSE) continue;
      cellOf[pieceOf[cell]] = -1;
      pieceOf[cell] = -1;
    }
    for (let cell = 0; cell < cells; cell++) {
      if (pieceOf[cell] >= 0) continue;
      visited.fill(0);
      if (!this.augment(cell)) return this.explain(cell);
    }
    return undefined;
  }

  private augment(cell: number): boolean {
    const { cells, values, cellOf, visited } = this;
    let taken = -1;
    for (let piece = 0; piece < cells && taken < 0; piece++) {
      if (cellOf[piece] < 0 && values[2 * (cell * cells + piece)] !== FALSE) taken = piece;
    }
    for (let piece = 0; piece < cells && taken < 0; piece++) {
      if (visited[piece] || values[2 * (cell * cells + piece)] === FALSE) continue;
      visited[piece] = 1;
      if (this.augment(cellOf[piece])) taken = piece;
    }
    if (taken < 0) return false;
    this.pieceOf[cell] = taken;
    cellOf[taken] = cell;
    return true;
  }

  private explain(unmatched: number): Literal[] {
    const { cells, pieceOf, visited } = this;
    const clause: Literal[] = [];
    for (let cell = 0; cell < cells; cell++) {
      if (cell !== unmatched && !(pieceOf[cell] >= 0 && visited[pieceOf[cell]])) continue;
      for (let piece = 0; piece < cells; piece++)
        if (!visited[piece]) clause.push(2 * (cell * cells + piece));
    }
    return clause;
  }
}
