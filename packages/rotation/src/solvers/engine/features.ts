// What the learned heuristic looks at. Each tile has a feature for its distance from home. Each 2×2 window, the wall included,
// has one for each of its six pairs of tiles, one for the directions of all four, and one for their buckets.
import { symmetries } from "../../model/symmetry.js";
import {
  BUCKET_ROW,
  BUCKETS,
  CODE_ROW,
  CODE_ZERO,
  CODES,
  DIRECTIONS,
  FIRST_BY_BUCKETS,
  FIRST_BY_DIRECTIONS,
  PAIRS,
  WALL_BUCKET,
} from "./layout.js";

/** The greatest offset that a bucket tells apart. */
const BUCKET_REACH = BUCKET_ROW >> 1;

export const offsetOf = (code: number): [number, number] => [
  (code % CODE_ROW) - CODE_ZERO,
  Math.floor(code / CODE_ROW) - CODE_ZERO,
];

/** Numbers the offsets of up to ±`limit` in reading order. The wall comes after them. */
function cutTo(limit: number, dx: number, dy: number): number {
  const cut = (offset: number): number => Math.max(-limit, Math.min(limit, offset)) + limit;
  return cut(dy) * (2 * limit + 1) + cut(dx);
}

export const BUCKET_OF_CODE: Uint8Array = Uint8Array.from({ length: CODES }, (_, code) =>
  code === 0 ? WALL_BUCKET : cutTo(BUCKET_REACH, ...offsetOf(code)),
);

export const DIRECTION_OF_BUCKET: Uint8Array = Uint8Array.from({ length: BUCKETS }, (_, bucket) =>
  bucket === WALL_BUCKET
    ? DIRECTIONS - 1
    : cutTo(1, (bucket % BUCKET_ROW) - BUCKET_REACH, Math.floor(bucket / BUCKET_ROW) - BUCKET_REACH),
);

/** Numbers a tile's distances on the two axes, whichever is which. A tile that is home has 0, and so has the wall. */
export const FEATURE_OF_CODE: Uint8Array = Uint8Array.from({ length: CODES }, (_, code) => {
  const [dx, dy] = offsetOf(code).map(Math.abs);
  const far = Math.max(dx, dy);
  return far < CODE_ZERO ? (far * (far + 1)) / 2 + Math.min(dx, dy) : 0;
});

/** For each table of pairs, two corners of a window that read it. Corners are numbered in reading order. */
const CORNERS_OF_TABLE = [
  [0, 1],
  [0, 2],
  [1, 2],
  [0, 3],
];

/** The feature of the buckets on two corners of a window. */
export function pairFeature(corner: number, bucket: number, other: number, otherBucket: number): number {
  if (corner > other) return pairFeature(other, otherBucket, corner, bucket);
  const isDiagonal = corner + other === 3;
  const table = isDiagonal ? 3 - corner : other - corner - 1;
  return table * PAIRS + bucket * BUCKETS + otherBucket;
}

export const SYMMETRIES = 8;
/** Where each symmetry takes each place of a square. The wall is one more place, and stays as it is. */
const imagesIn = (side: number): number[][] => symmetries(side, side).map((image) => [...image, side * side]);
const CORNER_IMAGES = imagesIn(2);
const DIRECTION_IMAGES = imagesIn(3);
const BUCKET_IMAGES = imagesIn(BUCKET_ROW);

/** What a window's feature becomes when the board is mirrored or turned. */
export function imageOf(feature: number, symmetry: number): number {
  const corners = CORNER_IMAGES[symmetry];
  if (feature < FIRST_BY_DIRECTIONS) {
    const [one, other] = CORNERS_OF_TABLE[Math.floor(feature / PAIRS)];
    const buckets = BUCKET_IMAGES[symmetry];
    return pairFeature(
      corners[one],
      buckets[Math.floor(feature / BUCKETS) % BUCKETS],
      corners[other],
      buckets[feature % BUCKETS],
    );
  }
  const first = feature < FIRST_BY_BUCKETS ? FIRST_BY_DIRECTIONS : FIRST_BY_BUCKETS;
  const digits = (feature < FIRST_BY_BUCKETS ? DIRECTION_IMAGES : BUCKET_IMAGES)[symmetry];
  let image = first;
  for (let corner = 3, rest = feature - first; corner >= 0; corner--, rest = Math.floor(rest / digits.length))
    image += digits[rest % digits.length] * digits.length ** (3 - corners[corner]);
  return image;
}
