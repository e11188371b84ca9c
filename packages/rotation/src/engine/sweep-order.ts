import type { Grid } from "./grid.js";
import { type Allocator, HEAP } from "./memory.js";

/**
 * The order in which spots get their tiles: bands along the board's longer side, to and fro.
 * The *front* is the first place in this order whose tile is not home.
 */
export class SweepOrder {
  readonly spots: Int32Array;
  /** Each spot's place in the order, and -1 for the wall. */
  readonly places: Int32Array;

  /** The bits of `variant` choose the corner to start from, and on a square board the direction. */
  constructor(
    private readonly grid: Grid,
    bandHeight: number,
    variant: number,
    memory: Allocator = HEAP,
  ) {
    const { rows, cols } = grid;
    const wide = cols > rows || (cols === rows && (variant & 4) === 0);
    const short = wide ? rows : cols;
    const long = wide ? cols : rows;
    const bands = Math.max(1, Math.round(short / bandHeight));
    this.spots = memory.ints(rows * cols);
    this.places = memory.ints(grid.tiles.length).fill(-1);
    for (let band = 0, place = 0; band < bands; band++) {
      const first = Math.floor((band * short) / bands);
      const end = Math.floor(((band + 1) * short) / bands);
      for (let step = 0; step < long; step++) {
        const along = (band ^ variant) & 1 ? long - 1 - step : step;
        for (let line = first; line < end; line++, place++) {
          const across = variant & 2 ? short - 1 - line : line;
          this.spots[place] = wide ? grid.spot(across, along) : grid.spot(along, across);
          this.places[this.spots[place]] = place;
        }
      }
    }
  }

  /** The front, given that it is not before `from`. It is the number of cells once the board is sorted. */
  front(from: number): number {
    const { spots } = this;
    const { tiles } = this.grid;
    let place = from;
    while (place < spots.length && tiles[spots[place]] === spots[place]) place++;
    return place;
  }

  /** The earliest place among the four spots of the block at `at`. */
  firstPlace(at: number): number {
    const { places } = this;
    const below = at + this.grid.stride;
    return Math.min(places[at], places[at + 1], places[below], places[below + 1]);
  }
}
