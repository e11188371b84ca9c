import type { Board } from "../../../model/board.js";
import { colOf, type PackedMove, packMove, rowOf } from "../../../model/moves.js";
import { CODE_AT_HOME, CODE_ROW } from "./layout.js";
import { type Allocator, HEAP } from "./memory.js";

/** How far a code can tell that a tile is from home, on each axis. One more step still fits four bits. */
const MAX_OFFSET = 6;
const clip = (offset: number): number => Math.max(-MAX_OFFSET, Math.min(MAX_OFFSET, offset));

/** A tile's way home in one byte. */
export const offsetCode = (dx: number, dy: number): number => CODE_AT_HOME + dy * CODE_ROW + dx;
export const WALL = 0;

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
  /** The `offsetCode` of the tile on each spot. */
  readonly codes: Uint8Array;
  /** By `tiles.length + tile - spot`. */
  readonly codeByDifference: Uint8Array;
  /** The anticlockwise move at each spot. It holds the spot's row and column, which saves dividing. */
  private readonly moveAt: Int32Array;

  constructor({ rows, cols, homes }: Board, memory: Allocator = HEAP) {
    this.rows = rows;
    this.cols = cols;
    this.stride = 2 * cols + 1;
    const size = (rows + 2) * this.stride;
    this.tiles = memory.ints(size);
    this.spots = memory.ints(size);
    this.codes = memory.bytes(size);
    this.codeByDifference = memory.bytes(2 * size);
    this.moveAt = memory.ints(size);
    for (let dy = 1 - rows; dy < rows; dy++) {
      const start = size + dy * this.stride;
      if (dy > 1 - rows && clip(dy) === clip(dy - 1))
        this.codeByDifference.copyWithin(
          start - cols,
          start - cols - this.stride,
          start + cols - this.stride,
        );
      else {
        for (let dx = 1 - cols; dx < cols; dx++)
          this.codeByDifference[start + dx] = offsetCode(clip(dx), clip(dy));
      }
    }
    for (let row = 0, cell = 0; row < rows; row++) {
      for (let col = 0; col < cols; col++, cell++) {
        const homeRow = (homes[cell] / cols) | 0;
        this.moveAt[this.spot(row, col)] = packMove(row, col, 0);
        this.put(this.spot(row, col), this.spot(homeRow, homes[cell] - homeRow * cols));
      }
    }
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

  private put(spot: number, tile: number): void {
    this.tiles[spot] = tile;
    this.spots[tile] = spot;
    this.codes[spot] = this.codeByDifference[this.tiles.length + tile - spot];
  }

  turn(move: PaddedMove): void {
    const { tiles, stride } = this;
    const at = move >> 1;
    const across = at + stride + 1;
    const before = at + 1 + (-(move & 1) & (stride - 1));
    const after = at + across - before;
    const first = tiles[at];
    this.put(at, tiles[before]);
    this.put(before, tiles[across]);
    this.put(across, tiles[after]);
    this.put(after, first);
  }

  packed(move: PaddedMove): PackedMove {
    return this.moveAt[move >> 1] | (move & 1);
  }
}
