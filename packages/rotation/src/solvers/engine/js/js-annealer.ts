import type { Random } from "@gridwright/io-core";
import { type Board, turnBlock } from "../../../model/board.js";
import { type PackedMove, packMove } from "../../../model/moves.js";
import { NOISE_LENGTH } from "../layout.js";
import { noiseAt } from "../noise.js";
import type { Annealer } from "../stages.js";
import { TUNING } from "../tuning.js";

const NOISE = Float64Array.from({ length: NOISE_LENGTH }, (_, index) => noiseAt(index));

/**
 * The annealer in JavaScript, without steering. It offers turns beside each open move, since offering every block is slow without SIMD.
 * Homes are `row << 16 | col`, and moves `cell << 1 | clockwise`.
 */
export class JsAnnealer implements Annealer {
  private readonly cols: number;
  private readonly rowCols: Int32Array;
  /** Homes by cell, before the open moves and at the cursor. */
  private readonly startHomes: Int32Array;
  private readonly homes: Int32Array;
  private readonly destinations: Int32Array;
  private readonly frozen: PackedMove[] = [];
  private open: number[] = [];

  constructor(
    { cols, homes }: Board,
    private readonly random: Random,
  ) {
    this.cols = cols;
    this.rowCols = homes.map((_, cell) => (Math.floor(cell / cols) << 16) | (cell % cols));
    this.startHomes = homes.map((home) => this.rowCols[home]);
    this.homes = new Int32Array(homes.length);
    this.destinations = new Int32Array(homes.length);
  }

  sweep(price: number, temperature: number): number {
    const { cols, rowCols, homes, destinations, open } = this;
    const firstOfLastRow = rowCols.length - cols;
    const neighbours = [-cols - 1, -cols, -cols + 1, -1, 1, cols - 1, cols, cols + 1];
    homes.set(this.startHomes);
    destinations.set(rowCols);
    for (let index = open.length - 1; index >= 0; index--)
      turnBlock(destinations, open[index] >> 1, cols, ~open[index] & 1);

    const next: number[] = [];
    const offer = (at: number, bits: number): void => {
      if (at < 0 || at >= firstOfLastRow || (rowCols[at] & 0xffff) === cols - 1) return;
      const gain = betterTurn(homes, destinations, at, cols);
      if ((gain & ~1) <= price + temperature * NOISE[bits & (NOISE_LENGTH - 1)]) return;
      turnBlock(homes, at, cols, gain & 1);
      next.push((at << 1) | (gain & 1));
    };
    for (const move of open) {
      const bits = this.random.bits();
      offer((move >> 1) + neighbours[bits >>> 29], bits);
      turnBlock(destinations, move >> 1, cols, move & 1);
      offer(move >> 1, bits >> 8);
      offer((move >> 1) + neighbours[(bits >> 26) & 7], bits >> 16);
    }
    for (let at = 0; at < firstOfLastRow; at++) offer(at, this.random.bits());
    this.open = next;
    this.freeze(next.length - Math.ceil(TUNING.openMoves * rowCols.length));
    return 3 * open.length + rowCols.length;
  }

  private freeze(count: number): void {
    for (const move of this.open.splice(0, count)) {
      const rowCol = this.rowCols[move >> 1];
      turnBlock(this.startHomes, move >> 1, this.cols, move & 1);
      this.frozen.push(packMove(rowCol >> 16, rowCol & 0xffff, move & 1));
    }
  }

  moves(): Uint32Array {
    this.freeze(this.open.length);
    return Uint32Array.from(this.frozen);
  }
}

const dot = (one: number, other: number): number =>
  (one >> 16) * (other >> 16) + (one & 0xffff) * (other & 0xffff);

/** What the better turn of a block takes from the sum of squared distances, which is even, plus 1 if it is clockwise. */
function betterTurn(homes: Int32Array, destinations: Int32Array, at: number, cols: number): number {
  // The corners go clockwise from the top left. A turn gives each tile the destination of the next or the last.
  const a = homes[at];
  const b = homes[at + 1];
  const c = homes[at + cols + 1];
  const d = homes[at + cols];
  const p = destinations[at];
  const q = destinations[at + 1];
  const r = destinations[at + cols + 1];
  const s = destinations[at + cols];
  const still = dot(a, p) + dot(b, q) + dot(c, r) + dot(d, s);
  const clockwise = dot(a, q) + dot(b, r) + dot(c, s) + dot(d, p);
  const anticlockwise = dot(a, s) + dot(b, p) + dot(c, q) + dot(d, r);
  return Math.max(2 * (clockwise - still) + 1, 2 * (anticlockwise - still));
}
