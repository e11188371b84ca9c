import { type Allocator, HEAP } from "./memory.js";
import type { PaddedBoard } from "./padded-board.js";

/**
 * The order in which spots get their tiles: bands along the board's longer side, from its top-left corner on.
 * The *front* is the first rank in this order whose tile is not home.
 */
export class SweepOrder {
  readonly spots: Int32Array;
  /** Each spot's rank in the order, and -1 for the wall. */
  readonly ranks: Int32Array;
  /** By its top-left spot, the earliest rank among the four of a block. */
  readonly blockRanks: Int32Array;

  constructor(
    private readonly padded: PaddedBoard,
    bandHeight: number,
    memory: Allocator = HEAP,
  ) {
    const { rows, cols, stride, tiles } = padded;
    const bands = Math.max(1, Math.round(Math.min(rows, cols) / bandHeight));
    this.spots = memory.ints(rows * cols);
    this.ranks = memory.ints(tiles.length, -1);
    this.blockRanks = memory.ints(tiles.length, -1);
    memory.loops.orderSpots(rows, cols, stride, bands, this.spots, this.ranks, this.blockRanks);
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
