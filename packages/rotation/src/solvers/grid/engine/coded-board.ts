import type { Board } from "../../../model/board.js";
import { CODE_AT_HOME, CODE_ROW } from "./layout.js";
import { type Allocator, HEAP } from "./memory.js";
import { PaddedBoard, type PaddedMove } from "./padded-board.js";

/** How far a code can tell that a tile is from home, on each axis. One more step still fits four bits. */
const MAX_OFFSET = 6;
const clip = (offset: number): number => Math.max(-MAX_OFFSET, Math.min(MAX_OFFSET, offset));

/** A tile's way home in one byte. */
export const offsetCode = (dx: number, dy: number): number => CODE_AT_HOME + dy * CODE_ROW + dx;
export const WALL = 0;

/** A padded board that also keeps each tile's way home as a code, which is what the learned heuristic reads. */
export class CodedBoard extends PaddedBoard {
  /** The `offsetCode` of the tile on each spot. */
  readonly codes: Uint8Array;
  /** By `tiles.length + tile - spot`. */
  readonly codeByDifference: Uint8Array;

  constructor(board: Board, memory: Allocator = HEAP) {
    super(board, memory);
    const [{ rows, cols }, size] = [board, this.tiles.length];
    this.codes = memory.bytes(size);
    this.codeByDifference = memory.bytes(2 * size);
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
    const { codes, codeByDifference, tiles } = this;
    for (let row = 0; row < rows; row++) {
      for (let spot = this.spot(row, 0), end = spot + cols; spot < end; spot++)
        codes[spot] = codeByDifference[size + tiles[spot] - spot];
    }
  }

  private recodeSpot(spot: number): void {
    this.codes[spot] = this.codeByDifference[this.tiles.length + this.tiles[spot] - spot];
  }

  /** Brings the codes of a move's block up to date with its tiles. */
  recode(move: PaddedMove): void {
    this.recodeSpot(move >> 1);
    this.recodeSpot((move >> 1) + 1);
    this.recodeSpot((move >> 1) + this.stride);
    this.recodeSpot((move >> 1) + this.stride + 1);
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
    this.recode(move);
  }
}
