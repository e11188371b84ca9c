import type { CodedBoard } from "./coded-board.js";
import { BUCKET_OF_CODE, imagesOfWindow, numberedFeatures, pairKey } from "./features.js";
import {
  BUCKETS,
  CHANGE_FIELDS,
  CHANGE_OF_COST,
  CODE_ROW,
  CODE_ZERO,
  CODES,
  ROUGH_BITS,
  WALL_BUCKET,
} from "./layout.js";
import type { Allocator } from "./memory.js";
import type { PaddedMove } from "./padded-board.js";

/** The corner that each of a block's tiles goes to, in reading order: anticlockwise, and then clockwise. */
const DESTINATIONS = [2, 0, 3, 1, 1, 3, 0, 2];

/** What training has learned. */
export interface Weights {
  /** One for each of `Features`. */
  readonly shared: ArrayLike<number>;
  /** Windows that have a weight of their own on top: for each, how far its index is past the last, and the weight. */
  readonly windows: ArrayLike<number>;
}

/**
 * The beam's heuristic of how hard a board is to finish: a sum of learned weights over its tiles and its 2×2 windows,
 * which is known as an n-tuple network. It is not admissible, so it guides the search and proves nothing.
 * Distances alone rate two swapped neighbours (five moves or more) as easier than a turned block (one).
 */
export class LearnedHeuristic {
  isLoaded = false;
  /** By `offsetCode`. */
  private readonly tileCosts = new Int16Array(CODES);
  /** By direction of turn, corner and code: what that tile's step changes. */
  readonly cornerChanges: Int16Array;
  /** By one half of a code, roughly what a step adds: 16 signed bytes for a step right or down, then 16 for one back. */
  readonly roughSteps: Uint8Array;
  /** By `windowAt`. With one byte for each, it fits the processor's second cache. */
  readonly windowCosts: Int8Array;

  constructor(memory: Allocator) {
    this.cornerChanges = memory.shorts(DESTINATIONS.length * CODES * CHANGE_FIELDS);
    this.roughSteps = memory.bytes(2 * CODE_ROW);
    const bytes = memory.bytes(BUCKETS ** 4);
    this.windowCosts = new Int8Array(bytes.buffer, bytes.byteOffset, bytes.length);
  }

  /** Fills the tables. */
  load({ shared: weights, windows }: Weights): void {
    this.isLoaded = true;
    const { tileCosts, windowCosts } = this;
    const features = numberedFeatures();
    tileCosts.set(features.ofTile.map((feature) => weights[feature]));
    const change = (code: number, step: number): number =>
      tileCosts[(code + step) & (CODES - 1)] - tileCosts[code];
    this.cornerChanges.fill(0);
    for (let entry = 0; entry < DESTINATIONS.length * CODES; entry++) {
      const [from, to, code] = [
        Math.floor(entry / CODES) % 4,
        DESTINATIONS[Math.floor(entry / CODES)],
        entry % CODES,
      ];
      const step = (from & 1) - (to & 1) + CODE_ROW * ((from >> 1) - (to >> 1));
      const fields = this.cornerChanges.subarray(entry * CHANGE_FIELDS);
      // A bucket is the low digit of the pair to its left, and the high digit of the next.
      const put = (corner: number, bucket: number): void => {
        fields[2 * (corner & 1) + (corner >> 1)] += bucket;
        fields[2 * (corner & 1) + (corner >> 1) + 2] += bucket * BUCKETS;
      };
      put(from, -BUCKET_OF_CODE[code]);
      put(to, BUCKET_OF_CODE[(code + step) & (CODES - 1)]);
      fields[CHANGE_OF_COST] = change(code, step);
    }
    for (const [half, step] of [-1, 1].entries()) {
      for (let way = 0; way < CODE_ROW; way++) {
        // The mean for a tile in its own row, and for one in the next.
        const sum = change(CODE_ZERO * CODE_ROW + way, step) + change((CODE_ZERO + 1) * CODE_ROW + way, step);
        this.roughSteps[half * CODE_ROW + way] = toByte(sum >> (ROUGH_BITS + 1));
      }
    }
    const pairs = features.ofPair.map((feature) => weights[feature]);
    const fillRow = (a: number, b: number, c: number): void => {
      const start = ((a * BUCKETS + b) * BUCKETS + c) * BUCKETS;
      const three = pairs[pairKey(0, a, 1, b)] + pairs[pairKey(0, a, 2, c)] + pairs[pairKey(1, b, 2, c)];
      for (let d = 0; d < BUCKETS; d++) {
        const withLast = pairs[pairKey(0, a, 3, d)] + pairs[pairKey(1, b, 3, d)] + pairs[pairKey(2, c, 3, d)];
        windowCosts[start + d] = toByte(three + withLast + weights[features.ofWindow(a, b, c, d)]);
      }
    };
    for (let a = 0; a < BUCKETS; a++) {
      for (let b = 0; b < BUCKETS; b++) for (let c = 0; c < BUCKETS; c++) fillRow(a, b, c);
    }
    for (let index = 0, window = 0; index < windows.length; index += 2) {
      window += windows[index];
      for (const image of imagesOfWindow(window))
        windowCosts[image] = toByte(windowCosts[image] + windows[index + 1]);
    }
  }

  /** What a move adds to the costs of its four tiles. */
  tilesChange({ codes, stride }: CodedBoard, move: PaddedMove): number {
    const { cornerChanges } = this;
    const at = move >> 1;
    return (
      cornerChanges[changesAt(move, 0, codes[at]) + CHANGE_OF_COST] +
      cornerChanges[changesAt(move, 1, codes[at + 1]) + CHANGE_OF_COST] +
      cornerChanges[changesAt(move, 2, codes[at + stride]) + CHANGE_OF_COST] +
      cornerChanges[changesAt(move, 3, codes[at + stride + 1]) + CHANGE_OF_COST]
    );
  }

  /** What a move adds to the costs of the nine windows that touch its block. */
  windowsChange(padded: CodedBoard, move: PaddedMove): number {
    const { windowCosts, cornerChanges } = this;
    const { codes, stride } = padded;
    const at = move >> 1;
    const a = changesAt(move, 0, codes[at]);
    const b = changesAt(move, 1, codes[at + 1]);
    const c = changesAt(move, 2, codes[at + stride]);
    const d = changesAt(move, 3, codes[at + stride + 1]);
    const pairChange = (field: number): number =>
      cornerChanges[a + field] +
      cornerChanges[b + field] +
      cornerChanges[c + field] +
      cornerChanges[d + field];
    let change = 0;
    for (let col = 0; col < 3; col++) {
      const left = at + col - 1;
      const above = pairAt(codes, left - stride) * PAIRS;
      const upper = pairAt(codes, left);
      const lower = pairAt(codes, left + stride);
      const below = pairAt(codes, left + 2 * stride);
      const newUpper = upper + pairChange(2 * col);
      const newLower = lower + pairChange(2 * col + 1);
      change += windowCosts[above + newUpper] - windowCosts[above + upper];
      change += windowCosts[newUpper * PAIRS + newLower] - windowCosts[upper * PAIRS + lower];
      change += windowCosts[newLower * PAIRS + below] - windowCosts[lower * PAIRS + below];
    }
    return change;
  }

  /** The heuristic of a whole board, which is 0 once it is sorted. */
  total(padded: CodedBoard): number {
    const { codes, stride, rows, cols } = padded;
    const { tileCosts, windowCosts } = this;
    let sum = 0;
    for (let row = -1; row < rows; row++) {
      // A window's right column is the left column of the next.
      let left = WALL_BUCKET * PAIRS + WALL_BUCKET;
      for (let at = padded.spot(row, 0), end = at + cols; at <= end; at++) {
        const right = BUCKET_OF_CODE[codes[at]] * PAIRS + BUCKET_OF_CODE[codes[at + stride]];
        sum += tileCosts[codes[at]] + windowCosts[left * BUCKETS + right];
        left = right;
      }
    }
    return sum;
  }
}

const toByte = (value: number): number => Math.max(-127, Math.min(127, value));

/** Where `cornerChanges` holds what a move does to the tile with this code on one corner of its block. */
const changesAt = (move: PaddedMove, corner: number, code: number): number =>
  ((4 * (move & 1) + corner) * CODES + code) * CHANGE_FIELDS;

const PAIRS = BUCKETS * BUCKETS;
const pairAt = (codes: Uint8Array, at: number): number =>
  BUCKET_OF_CODE[codes[at]] * BUCKETS + BUCKET_OF_CODE[codes[at + 1]];

/** The four buckets of the window at `at`, as digits in base `BUCKETS`. */
export function windowAt(codes: Uint8Array, at: number, stride: number): number {
  return pairAt(codes, at) * PAIRS + pairAt(codes, at + stride);
}
