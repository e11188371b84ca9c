import { symmetries } from "../../../model/symmetry.js";
import { WALL } from "./coded-board.js";
import { BUCKET_ROW, BUCKETS, CODE_ROW, CODE_ZERO, CODES, WALL_BUCKET } from "./layout.js";

/**
 * What the learned heuristic looks at. Each tile has a feature for its distance from home. Each 2×2 window, the wall
 * included, has one for each of its six pairs of tiles and one for the directions of all four.
 * Mirrored and turned copies of a feature are the same feature.
 */

/** The greatest offset that a bucket tells apart. A tile's *direction* is its bucket cut to ±1, or the wall. */
const BUCKET_REACH = BUCKET_ROW >> 1;
const DIRECTIONS = 10;
/** The corners of a window are numbered in reading order. */
export const CORNER_PAIRS: readonly (readonly [number, number])[] = [
  [0, 1],
  [0, 2],
  [1, 2],
  [0, 3],
  [1, 3],
  [2, 3],
];

const offsetOf = (code: number): [number, number] => [
  (code % CODE_ROW) - CODE_ZERO,
  Math.floor(code / CODE_ROW) - CODE_ZERO,
];

/** Numbers the offsets of up to ±`limit` in reading order. The wall comes after them. */
function cutTo(limit: number, dx: number, dy: number): number {
  const cut = (offset: number): number => Math.max(-limit, Math.min(limit, offset)) + limit;
  return cut(dy) * (2 * limit + 1) + cut(dx);
}

export const BUCKET_OF_CODE: Uint8Array = Uint8Array.from({ length: CODES }, (_, code) =>
  code === WALL ? WALL_BUCKET : cutTo(BUCKET_REACH, ...offsetOf(code)),
);
const DIRECTION_OF_BUCKET = Uint8Array.from({ length: BUCKETS }, (_, bucket) =>
  bucket === WALL_BUCKET
    ? DIRECTIONS - 1
    : cutTo(1, (bucket % BUCKET_ROW) - BUCKET_REACH, Math.floor(bucket / BUCKET_ROW) - BUCKET_REACH),
);

/** Where each of the eight symmetries takes each square of a `side` × `side` grid. One more entry stays put. */
function images(side: number): number[][] {
  return symmetries(side, side).map((image) => [...image, side * side]);
}

/** Feature numbers. Feature 0 is for whatever is in place, and always weighs nothing. */
export class Features {
  count = 1;
  /** By `offsetCode`. */
  readonly ofTile = new Int16Array(CODES);
  /** By `pairKey`. */
  readonly ofPair = new Int16Array((4 * BUCKETS) ** 2);
  private readonly ofDirections = new Int16Array(DIRECTIONS ** 4);

  constructor() {
    this.numberTiles();
    this.numberPairs();
    this.numberDirections();
  }

  private numberTiles(): void {
    for (let code = 0; code < CODES; code++) {
      const [dx, dy] = offsetOf(code).map(Math.abs);
      const far = Math.max(dx, dy);
      if (far < CODE_ZERO) this.ofTile[code] = (far * (far + 1)) / 2 + Math.min(dx, dy);
    }
    this.count = 1 + Math.max(...this.ofTile);
  }

  private numberPairs(): void {
    const [corners, buckets] = [images(2), images(BUCKET_ROW)];
    const inPlace = (bucket: number): boolean =>
      bucket === WALL_BUCKET || bucket === cutTo(BUCKET_REACH, 0, 0);
    for (const [first, second] of CORNER_PAIRS) {
      for (let both = 0; both < BUCKETS * BUCKETS; both++) {
        const a = Math.floor(both / BUCKETS);
        const b = both % BUCKETS;
        if (this.ofPair[pairKey(first, a, second, b)] || (inPlace(a) && inPlace(b))) continue;
        for (let symmetry = 0; symmetry < 8; symmetry++) {
          const corner = corners[symmetry];
          const bucket = buckets[symmetry];
          this.ofPair[pairKey(corner[first], bucket[a], corner[second], bucket[b])] = this.count;
          this.ofPair[pairKey(corner[second], bucket[b], corner[first], bucket[a])] = this.count;
        }
        this.count++;
      }
    }
  }

  private numberDirections(): void {
    const [corners, directions] = [images(2), images(3)];
    const digits = [1000, 100, 10, 1];
    for (let key = 0; key < this.ofDirections.length; key++) {
      if (this.ofDirections[key]) continue;
      const window = digits.map((digit) => Math.floor(key / digit) % DIRECTIONS);
      if (window.every((direction) => direction === DIRECTIONS - 1 || direction === cutTo(1, 0, 0))) continue;
      for (let symmetry = 0; symmetry < 8; symmetry++) {
        let image = 0;
        for (let corner = 0; corner < 4; corner++) {
          image += digits[corners[symmetry][corner]] * directions[symmetry][window[corner]];
        }
        this.ofDirections[image] = this.count;
      }
      this.count++;
    }
  }

  /** The feature for the directions of a window with these buckets at its corners. */
  ofWindow(a: number, b: number, c: number, d: number): number {
    const direction = DIRECTION_OF_BUCKET;
    return this.ofDirections[direction[a] * 1000 + direction[b] * 100 + direction[c] * 10 + direction[d]];
  }
}

let features: Features | undefined;

/** Numbering takes some milliseconds, so it is done once, and only for a search. */
export function numberedFeatures(): Features {
  features ??= new Features();
  return features;
}

export function pairKey(corner: number, bucket: number, otherCorner: number, otherBucket: number): number {
  return ((corner * BUCKETS + bucket) * 4 + otherCorner) * BUCKETS + otherBucket;
}

let windowImages: [number[][], number[][]] | undefined;

/** The indexes of a window's mirrored and turned copies, each once. An index is four buckets as digits. */
export function imagesOfWindow(window: number): Set<number> {
  windowImages ??= [images(2), images(BUCKET_ROW)];
  const [corners, buckets] = windowImages;
  const digits = [BUCKETS ** 3, BUCKETS ** 2, BUCKETS, 1];
  const found = new Set<number>();
  for (let symmetry = 0; symmetry < 8; symmetry++) {
    let image = 0;
    for (let corner = 0; corner < 4; corner++)
      image +=
        digits[corners[symmetry][corner]] * buckets[symmetry][Math.floor(window / digits[corner]) % BUCKETS];
    found.add(image);
  }
  return found;
}
