import type { Board } from "../../model/board.js";
import { colOf, type PackedMove, rowOf } from "../../model/moves.js";
import type { Allocator } from "./memory.js";

/** A move on a padded board: the block's top-left spot, then one bit for clockwise. */
export type PaddedMove = number;

/**
 * A board inside a wall, for the stages that place tiles exactly. A *spot* is an index into its arrays, and a
 * tile is known by the spot where it belongs. Rows are so far apart that `tile - spot` tells both offsets.
 */
export class PaddedBoard {
  readonly rows: number;
  readonly cols: number;
  readonly stride: number;
  readonly tiles: Int32Array;
  readonly spots: Int32Array;
  /** The anticlockwise move at each spot. It holds the spot's row and column, which saves dividing. */
  readonly moveAt: Int32Array;

  constructor({ rows, cols, homes }: Board, memory: Allocator) {
    this.rows = rows;
    this.cols = cols;
    this.stride = 2 * cols + 1;
    const size = (rows + 2) * this.stride;
    this.tiles = memory.ints(size);
    this.spots = memory.ints(size);
    this.moveAt = memory.ints(size);
    memory.loops.padTiles(rows, cols, this.stride, memory.copyOf(homes), this.tiles, this.spots, this.moveAt);
  }

  spot(row: number, col: number): number {
    return (row + 1) * this.stride + col + 1;
  }

  row(spot: number): number {
    return rowOf(this.moveAt[spot]);
  }

  col(spot: number): number {
    return colOf(this.moveAt[spot]);
  }

  put(spot: number, tile: number): void {
    this.tiles[spot] = tile;
    this.spots[tile] = spot;
  }

  packed(move: PaddedMove): PackedMove {
    return this.moveAt[move >> 1] | (move & 1);
  }
}
