import { Random } from "@gridwright/io-core";
import type { Board } from "../../../model/board.js";
import { FRACTION_BITS, NOISE_FRACTION_BITS, NOISE_LENGTH, SCANS } from "../layout.js";
import { type Address, addressOf, type Memory } from "../memory.js";
import { noiseAt } from "../noise.js";
import type { Annealer } from "../stages.js";
import { TUNING } from "../tuning.js";
import type { Calls } from "./kernel.generated.js";

/** One, in the kernel's fixed-point numbers. */
export const UNIT = 1 << FRACTION_BITS;

/** Several times the moves that the hardest board of 200×200 takes. */
const MAX_FROZEN = 24e6;

export function makeNoise(memory: Memory): Address {
  const noise = memory.ints(2 * NOISE_LENGTH);
  // The kernel also reads runs of it, so it is shuffled, and stands twice.
  for (const [index, quantile] of new Random(0).permutation(NOISE_LENGTH).entries())
    noise[index] = noise[index + NOISE_LENGTH] = (1 << NOISE_FRACTION_BITS) * noiseAt(quantile);
  return addressOf(noise);
}

/** The annealer in the kernel. Homes are `row << 16 | col`, and moves `cell << 1 | clockwise`. */
export class KernelAnnealer implements Annealer {
  /** For each block, the tangent of the angle to steer by, times `UNIT`, in the high half. */
  readonly steering: Int32Array;
  private readonly rows: number;
  private readonly cols: number;
  private readonly rowCols: Int32Array;
  /** Homes by cell, before the open moves and after them. */
  private readonly startHomes: Int32Array;
  private readonly homes: Address;
  private readonly windings: [Address, Address];
  /** The moves that can no longer change. */
  private readonly frozen: Uint32Array;
  private frozenCount = 0;
  private readonly maxOpen: number;
  /** The moves from `openStart` to `openEnd` in `open` can still change. A sweep rewrites them into `next`. */
  private open: Int32Array;
  private next: Int32Array;
  private openStart = 0;
  private openEnd = 0;

  constructor(
    private readonly calls: Calls,
    memory: Memory,
    noise: Address,
    { rows, cols, homes }: Board,
    private readonly random: Random,
  ) {
    const cells = homes.length;
    const margin = cols + 8;
    this.rows = rows;
    this.cols = cols;
    this.rowCols = memory.ints(cells);
    this.startHomes = memory.ints(cells);
    for (let row = 0, cell = 0; row < rows; row++) {
      for (let col = 0; col < cols; col++) this.rowCols[cell++] = (row << 16) | col;
    }
    const current = memory.ints(cells);
    for (let cell = 0; cell < cells; cell++)
      current[cell] = this.startHomes[cell] = this.rowCols[homes[cell]];
    this.homes = addressOf(current);
    this.steering = memory.ints(cells);
    const field = (): Address => addressOf(memory.ints(cells + 2 * margin), margin);
    this.windings = [field(), field()];
    this.maxOpen = Math.ceil(TUNING.openMoves * cells);
    this.open = memory.ints(this.maxOpen + (SCANS + 1) * cells);
    this.next = memory.ints(this.open.length);
    calls.openAnnealer({
      rowCount: rows,
      colCount: cols,
      rowColsAt: addressOf(this.rowCols),
      startHomesAt: addressOf(this.startHomes),
      homesAt: this.homes,
      destinationsAt: memory.reserve(4 * cells),
      steeringAt: addressOf(this.steering),
      noiseAt: noise,
    });
    this.frozen = new Uint32Array(memory.buffer, memory.reserve(4 * MAX_FROZEN), MAX_FROZEN);
  }

  steer(price: number): void {
    this.calls.measureCirculation({
      rows: this.rows,
      cols: this.cols,
      homes: this.homes,
      field: this.windings[0],
      spare: this.windings[1],
      result: addressOf(this.steering),
      scale: (UNIT * TUNING.steering) / price,
      limit: UNIT * TUNING.maxSteering,
    });
  }

  sweep(price: number, temperature: number): number {
    const { open, next, openStart } = this;
    const openCount = this.openEnd - openStart;
    const count = this.calls.sweep({
      open: addressOf(open, openStart),
      openCount,
      next: addressOf(next),
      price: UNIT * price,
      temperature: UNIT * temperature,
      seed: this.random.bits(),
    });
    this.open = next;
    this.next = open;
    this.openStart = 0;
    this.openEnd = count;
    this.freeze(count - this.maxOpen);
    return openCount + this.rowCols.length;
  }

  private freeze(end: number): void {
    const { open, openStart, frozen, frozenCount } = this;
    if (end <= openStart) return;
    this.frozenCount += end - openStart;
    if (this.frozenCount > frozen.length)
      throw new RangeError("transport needs more memory than its kernel has");
    this.calls.freeze({
      open: addressOf(open, openStart),
      end: addressOf(open, end),
      frozen: addressOf(frozen, frozenCount),
    });
    this.openStart = end;
  }

  moves(): Uint32Array {
    this.freeze(this.openEnd);
    return this.frozen.slice(0, this.frozenCount);
  }
}
