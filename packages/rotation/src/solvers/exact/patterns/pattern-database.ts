import { ROW_BITS } from "../row-bits.js";
import { Coordinate } from "./coordinate.js";
import { cellsOf, outerTilesOf, type Strip } from "./strip.js";

/** The arrangements whose inner tiles stand on one set of cells, and whose outer tiles stand on one other. */
export interface Section {
  readonly innerSet: number;
  /** The first of its outer coordinates, and the end of them. Each has a row of the table. */
  readonly from: number;
  readonly to: number;
  /** For each cell a digit in base 3, which is 1 for an outer tile and 2 for an inner one. */
  readonly colouring: number;
}

/**
 * A pattern database: for each arrangement of a strip, the fewest moves that sort it, counting only the moves that touch it.
 * A move on its inner edge may take in any tile from outside, so the count is admissible.
 *
 * An arrangement is two coordinates, for the outer tiles and for the inner ones. Most pairs would put two tiles on one
 * cell, so the table holds only the sections of those that do not.
 */
export class PatternDatabase {
  readonly outer: Coordinate;
  readonly inner: Coordinate;
  readonly sections: Section[] = [];
  /** By a section's colouring, what gives a row when an outer coordinate is added to it. */
  readonly rowOffsets: Int32Array;
  /** By `row * ROW_BITS`, plus the rank of the inner coordinate. */
  readonly distances: Uint8Array;

  constructor(readonly strip: Strip) {
    const cells = cellsOf(strip);
    const outerTiles = outerTilesOf(strip);
    const outer = new Coordinate(strip, outerTiles);
    const isAlike = 2 * outerTiles === cells && !strip.hasFacings;
    const inner = isAlike ? outer : new Coordinate({ ...strip, hasFacings: false }, cells - outerTiles);
    this.outer = outer;
    this.inner = inner;
    this.rowOffsets = new Int32Array(3 ** cells);
    let rows = 0;
    for (const innerSet of inner.sets) {
      for (const outerSet of outer.sets) {
        if (outerSet & innerSet) continue;
        const from = outer.firstOn[outerSet];
        const to = outer.firstOn[outerSet + 1];
        const colouring = outer.cells[from] + 2 * inner.cells[inner.firstOn[innerSet]];
        this.sections.push({ innerSet, from, to, colouring });
        this.rowOffsets[colouring] = rows - from;
        rows += to - from;
      }
    }
    this.distances = new Uint8Array(rows * ROW_BITS);
  }

  /** The two coordinates of an arrangement. `points` has `4 * cell + facing` for each own tile, with any larger cell for outside. */
  coordinatesOf(points: readonly number[]): { outer: number; inner: number } {
    const outerTiles = outerTilesOf(this.strip);
    return {
      outer: this.outer.numberOf(points.slice(0, outerTiles)),
      inner: this.inner.numberOf(points.slice(outerTiles)),
    };
  }

  rowOf(outer: number, inner: number): number {
    return this.rowOffsets[this.outer.cells[outer] + 2 * this.inner.cells[inner]] + outer;
  }

  distance(outer: number, inner: number): number {
    return this.distances[this.rowOf(outer, inner) * ROW_BITS + this.inner.ranks[inner]];
  }
}
