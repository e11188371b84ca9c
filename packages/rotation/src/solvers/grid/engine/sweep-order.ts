import { type Allocator, HEAP } from "./memory.js";
import type { PaddedBoard } from "./padded-board.js";

/**
 * The order in which spots get their tiles: bands along the board's longer side, to and fro.
 * The *front* is the first rank in this order whose tile is not home.
 */
export class SweepOrder {
  readonly spots: Int32Array;
  /** Each spot's rank in the order, and -1 for the wall. */
  readonly ranks: Int32Array;

  /** The bits of `variant` choose the corner to start from, and on a square board the direction. */
  constructor(
    private readonly padded: PaddedBoard,
    bandHeight: number,
    variant: number,
    memory: Allocator = HEAP,
  ) {
    const { rows, cols } = padded;
    const wide = cols > rows || (cols === rows && (variant & 4) === 0);
    const short = wide ? rows : cols;
    const long = wide ? cols : rows;
    const bands = Math.max(1, Math.round(short / bandHeight));
    this.spots = memory.ints(rows * cols);
    this.ranks = memory.ints(padded.tiles.length).fill(-1);
    for (let band = 0, rank = 0; band < bands; band++) {
      const first = Math.floor((band * short) / bands);
      const end = Math.floor(((band + 1) * short) / bands);
      for (let step = 0; step < long; step++) {
        const along = (band ^ variant) & 1 ? long - 1 - step : step;
        for (let line = first; line < end; line++, rank++) {
          const across = variant & 2 ? short - 1 - line : line;
          this.spots[rank] = wide ? padded.spot(across, along) : padded.spot(along, across);
          this.ranks[this.spots[rank]] = rank;
        }
      }
    }
  }

  /** The front, given that it is not before `from`. It is the number of cells once the board is sorted. */
  front(from: number): number {
    const { spots } = this;
    const { tiles } = this.padded;
    let rank = from;
    while (rank < spots.length && tiles[spots[rank]] === spots[rank]) rank++;
    return rank;
  }

  /** The earliest rank among the four spots of the block at `at`. */
  lowestRank(at: number): number {
    const { ranks } = this;
    const below = at + this.padded.stride;
    return Math.min(ranks[at], ranks[at + 1], ranks[below], ranks[below + 1]);
  }
}
