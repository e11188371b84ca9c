import { type Features, KIND_OF_CODE, pairKey } from "./features.js";
import type { Grid } from "./grid.js";
import { CODE_ROW, CODES, KINDS } from "./layout.js";
import type { Memory } from "./memory.js";

/** What a step in each direction adds to a tile's `offsetCode`. */
const [RIGHT, LEFT, DOWN, UP] = [-1, 1, -CODE_ROW, CODE_ROW];
/** The steps of a block's tiles, in reading order: clockwise, and anticlockwise. */
const STEPS = [
  [RIGHT, DOWN],
  [DOWN, LEFT],
  [UP, RIGHT],
  [LEFT, UP],
];

/**
 * How hard a board is to finish: a sum of learned weights over its tiles and its 2×2 windows.
 * Distances alone rate two swapped neighbours (five moves or more) as easier than a turned block (one).
 */
export class Estimate {
  /** By `offsetCode`. */
  private readonly tileCosts = new Int16Array(CODES);
  /** By corner and code, what a turn adds to the tile's cost: 65536 × clockwise + anticlockwise. */
  readonly cornerChanges: Int32Array;
  /** By `windowAt`. */
  readonly windowCosts: Int16Array;

  constructor(
    memory: Memory,
    private readonly features: Features,
    weights: ArrayLike<number>,
  ) {
    this.cornerChanges = memory.ints(4 * CODES);
    this.windowCosts = new Int16Array(memory.buffer, memory.reserve(2 * KINDS ** 4), KINDS ** 4);
    this.load(weights);
  }

  /** Fills the tables from a weight for each feature. */
  load(weights: ArrayLike<number>): void {
    const { features, tileCosts, windowCosts } = this;
    tileCosts.set(features.ofTile.map((feature) => weights[feature]));
    for (const [corner, [clockwise, anticlockwise]] of STEPS.entries()) {
      for (let code = 0; code < CODES; code++) {
        const change = (step: number): number => tileCosts[(code + step) & (CODES - 1)] - tileCosts[code];
        this.cornerChanges[corner * CODES + code] = 65536 * change(clockwise) + change(anticlockwise);
      }
    }
    const pairs = features.ofPair.map((feature) => weights[feature]);
    const fillRow = (a: number, b: number, c: number): void => {
      const start = ((a * KINDS + b) * KINDS + c) * KINDS;
      const three = pairs[pairKey(0, a, 1, b)] + pairs[pairKey(0, a, 2, c)] + pairs[pairKey(1, b, 2, c)];
      for (let d = 0; d < KINDS; d++) {
        const withLast = pairs[pairKey(0, a, 3, d)] + pairs[pairKey(1, b, 3, d)] + pairs[pairKey(2, c, 3, d)];
        windowCosts[start + d] = three + withLast + weights[features.ofWindow(a, b, c, d)];
      }
    };
    for (let a = 0; a < KINDS; a++) {
      for (let b = 0; b < KINDS; b++) for (let c = 0; c < KINDS; c++) fillRow(a, b, c);
    }
  }

  /** The estimate of a whole grid, which is 0 once it is sorted. */
  total(grid: Grid): number {
    const { codes, stride } = grid;
    let sum = 0;
    for (let row = -1; row < grid.rows; row++) {
      for (let at = grid.spot(row, -1), end = at + grid.cols; at <= end; at++) {
        sum += this.tileCosts[codes[at]] + this.windowCosts[windowAt(codes, at, stride)];
      }
    }
    return sum;
  }
}

/** The four kinds of the window at `at`, as digits in base `KINDS`. */
export function windowAt(codes: Uint8Array, at: number, stride: number): number {
  const upper = KIND_OF_CODE[codes[at]] * KINDS + KIND_OF_CODE[codes[at + 1]];
  return (upper * KINDS + KIND_OF_CODE[codes[at + stride]]) * KINDS + KIND_OF_CODE[codes[at + stride + 1]];
}
