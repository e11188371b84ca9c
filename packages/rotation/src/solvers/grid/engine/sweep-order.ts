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
  /** By its top-left spot, the earliest rank among the four of a block. */
  readonly blockRanks: Int32Array;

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
    const { stride, tiles } = padded;
    const spots = memory.ints(rows * cols);
    const ranks = memory.ints(tiles.length, -1);
    const blockRanks = memory.ints(tiles.length, -1);
    const lineStep = (variant & 2 ? -1 : 1) * (wide ? stride : 1);
    for (let band = 0, rank = 0; band < bands; band++) {
      const first = Math.floor((band * short) / bands);
      const height = Math.floor(((band + 1) * short) / bands) - first;
      const across = variant & 2 ? short - 1 - first : first;
      for (let step = 0; step < long; step++) {
        const along = (band ^ variant) & 1 ? long - 1 - step : step;
        let spot = padded.spot(wide ? across : along, wide ? along : across);
        for (const end = rank + height; rank < end; rank++, spot += lineStep) {
          spots[rank] = spot;
          ranks[spot] = rank;
        }
      }
    }
    for (let row = 0; row < rows - 1; row++) {
      let at = padded.spot(row, 0);
      for (let left = Math.min(ranks[at], ranks[at + stride]), end = at + cols - 1; at < end; at++) {
        const right = Math.min(ranks[at + 1], ranks[at + 1 + stride]);
        blockRanks[at] = Math.min(left, right);
        left = right;
      }
    }
    this.spots = spots;
    this.ranks = ranks;
    this.blockRanks = blockRanks;
  }

  /** The front, given that it is not before `from`. It is the number of cells once the board is sorted. */
  front(from: number): number {
    const { spots } = this;
    const { tiles } = this.padded;
    let rank = from;
    while (rank < spots.length && tiles[spots[rank]] === spots[rank]) rank++;
    return rank;
  }
}
