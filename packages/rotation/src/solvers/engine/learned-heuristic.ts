import type { CodedBoard } from "./coded-board.js";
import { BUCKET_OF_CODE, DIRECTION_OF_BUCKET, FEATURE_OF_CODE, imageOf, SYMMETRIES } from "./features.js";
import {
  BUCKETS,
  CHANGE_FIELDS,
  CHANGE_OF_COST,
  CODE_ROW,
  CODE_ZERO,
  CODES,
  PAIRS,
  ROUGH_BITS,
  WALL_BUCKET,
  WINDOW_FEATURES,
  WINDOWS,
} from "./layout.js";
import { toByte } from "./loops/windows.js";
import type { Allocator } from "./memory.js";
import type { PaddedMove } from "./padded-board.js";
import { forEachWeight, type Weights } from "./weights/weights.js";

/** Where a beam may turn blocks: near its front, or on the whole board. */
export type Scope = "front" | "whole";

/** The corner that each of a block's tiles goes to, in reading order: anticlockwise, and then clockwise. */
const DESTINATIONS = [2, 0, 3, 1, 1, 3, 0, 2];

/**
 * The beam's heuristic of how hard a board is to finish: a sum of learned weights over its tiles and its 2×2 windows,
 * which is known as an n-tuple network. It is not admissible, so it guides the search and proves nothing.
 * Distances alone rate two swapped neighbours (five moves or more) as easier than a turned block (one).
 */
export class LearnedHeuristic {
  isLoaded = false;
  /** By code. */
  private readonly tileCosts = new Int16Array(CODES);
  /** By direction of turn, corner and code: what that tile's step changes. */
  readonly cornerChanges: Int16Array;
  /** By one half of a code, roughly what a step adds: 16 signed bytes for a step right or down, then 16 for one back. */
  readonly roughSteps: Uint8Array;
  /** By `windowAt`. With one byte for each, it fits the processor's second cache. */
  readonly windowCosts: Int8Array;

  constructor(
    private readonly memory: Allocator,
    private readonly scope: Scope,
  ) {
    this.cornerChanges = memory.shorts(DESTINATIONS.length * CODES * CHANGE_FIELDS);
    this.roughSteps = memory.bytes(2 * CODE_ROW);
    const bytes = memory.bytes(WINDOWS);
    this.windowCosts = new Int8Array(bytes.buffer, bytes.byteOffset, bytes.length);
  }

  /** Fills the tables. The weights take some of the memory for a while, as a search does. */
  load(weights: Weights): void {
    this.isLoaded = true;
    this.loadTiles(weights);
    this.loadWindows(weights);
  }

  private loadTiles({ tiles }: Weights): void {
    const { tileCosts } = this;
    tileCosts.set(Array.from(FEATURE_OF_CODE, (feature) => tiles[feature]));
    const change = (code: number, step: number): number =>
      tileCosts[(code + step) & (CODES - 1)] - tileCosts[code];
    this.cornerChanges.fill(0);
    for (let entry = 0; entry < DESTINATIONS.length * CODES; entry++) {
      const from = Math.floor(entry / CODES) % 4;
      const to = DESTINATIONS[Math.floor(entry / CODES)];
      const code = entry % CODES;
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
  }

  private loadWindows({ symmetric, sweeping }: Weights): void {
    const { memory } = this;
    const weights = memory.ints(WINDOW_FEATURES);
    forEachWeight(symmetric, (feature, weight) => {
      for (let symmetry = 0; symmetry < SYMMETRIES; symmetry++) weights[imageOf(feature, symmetry)] = weight;
    });
    if (this.scope === "front") {
      forEachWeight(sweeping, (feature, weight) => {
        weights[feature] += weight;
      });
    }
    memory.loops.fillWindowCosts(weights, memory.copyOf(DIRECTION_OF_BUCKET), this.windowCosts);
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

/** Where `cornerChanges` holds what a move does to the tile with this code on one corner of its block. */
const changesAt = (move: PaddedMove, corner: number, code: number): number =>
  ((4 * (move & 1) + corner) * CODES + code) * CHANGE_FIELDS;

const pairAt = (codes: Uint8Array, at: number): number =>
  BUCKET_OF_CODE[codes[at]] * BUCKETS + BUCKET_OF_CODE[codes[at + 1]];

/** The four buckets of the window at `at`, as digits in base `BUCKETS`. */
export function windowAt(codes: Uint8Array, at: number, stride: number): number {
  return pairAt(codes, at) * PAIRS + pairAt(codes, at + stride);
}
