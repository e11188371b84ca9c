import type { Board } from "../../model/board.js";
import { type Allocator, HEAP } from "./memory.js";
import { PaddedBoard, type PaddedMove } from "./padded-board.js";

/** A padded board that also keeps each tile's way home as a code, which is what the learned heuristic reads. */
export class CodedBoard extends PaddedBoard {
  /** The code of the tile on each spot, and 0 for the wall. */
  readonly codes: Uint8Array;
  /** By `tiles.length + tile - spot`. */
  readonly codeByDifference: Uint8Array;

  constructor(board: Board, memory: Allocator = HEAP) {
    super(board, memory);
    const { rows, cols, stride, tiles } = this;
    this.codes = memory.bytes(tiles.length);
    this.codeByDifference = memory.bytes(2 * tiles.length);
    memory.loops.encodeWays(rows, cols, stride, tiles, this.codes, this.codeByDifference, tiles.length);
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
