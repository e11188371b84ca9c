// What a move adds to the estimate, from the tables of src/engine/estimate.ts.
import { CODE_ROW, CODES, KIND_ROW, KINDS, WALL_KIND } from "../src/engine/layout";
import { codes, stride } from "./grid";
import { get } from "./memory";

// biome-ignore format: each line is a square of 4×4
/** For the 4×4 codes around a block: the shuffle that turns it, then what that adds. Anticlockwise comes first. */
const TURNS = memory.data<i8>([
  0, 1, 2, 3,  4, 6, 10, 7,  8, 5, 9, 11,  12, 13, 14, 15,
  0, 0, 0, 0,  0, 1, <i8>CODE_ROW, 0,  0, <i8>-CODE_ROW, -1, 0,  0, 0, 0, 0,
  0, 1, 2, 3,  4, 9, 5, 7,  8, 10, 6, 11,  12, 13, 14, 15,
  0, 0, 0, 0,  0, <i8>CODE_ROW, -1, 0,  0, 1, <i8>-CODE_ROW, 0,  0, 0, 0, 0,
], 16);
/** From one corner's table of changes to the next. */
const CORNER_BYTES = 4 * CODES;

let cornerChanges: usize = 0;
let windowCosts: usize = 0;

export function openEstimate(cornerChangesAt: usize, windowCostsAt: usize): void {
  cornerChanges = cornerChangesAt;
  windowCosts = windowCostsAt;
}

/** What a turn adds to the four tiles' own costs: 65536 × clockwise + anticlockwise. */
// @inline
export function tileChanges(at: i32): i32 {
  const upper = codes + at;
  const lower = upper + stride;
  const top = get(cornerChanges, load<u8>(upper)) + get(cornerChanges + CORNER_BYTES, load<u8>(upper, 1));
  return (
    top +
    get(cornerChanges + 2 * CORNER_BYTES, load<u8>(lower)) +
    get(cornerChanges + 3 * CORNER_BYTES, load<u8>(lower, 1))
  );
}

// @inline
function costAt(window: i32): i32 {
  return load<i16>(windowCosts + ((<usize>window) << 1));
}

/** `upper` and `lower` hold the two halves of four windows, as pairs of 16-bit kinds. */
// @inline
function indexesOf(upper: v128, lower: v128): v128 {
  const upperDigits = i32x4.splat(((KINDS * KINDS) << 16) | (KINDS * KINDS * KINDS));
  return i32x4.add(
    i32x4.dot_i16x8_s(upper, upperDigits),
    i32x4.dot_i16x8_s(lower, i32x4.splat((1 << 16) | KINDS)),
  );
}

// @inline
function costOfFour(windows: v128): i32 {
  const first = costAt(i32x4.extract_lane(windows, 0)) + costAt(i32x4.extract_lane(windows, 1));
  return first + costAt(i32x4.extract_lane(windows, 2)) + costAt(i32x4.extract_lane(windows, 3));
}

/** The cost of the nine windows in a square of 4×4 codes. */
// @inline
function costOfSquare(square: v128): i32 {
  const low = v128.and(square, i8x16.splat(15));
  const high = v128.and(i16x8.shr_u(square, 4), i8x16.splat(15));
  const row = <i8>KIND_ROW;
  const last = <i8>(4 * KIND_ROW);
  const kinds = i8x16.add(
    i8x16.swizzle(i8x16(<i8>WALL_KIND, 0, 0, 0, 0, 0, 0, 1, 2, 3, 4, 4, 4, 4, 4, 4), low),
    i8x16.swizzle(
      i8x16(0, 0, 0, 0, 0, 0, 0, row, 2 * row, 3 * row, last, last, last, last, last, last),
      high,
    ),
  );
  // Each vector has the three pairs of one row. The last lanes carry the windows west and east of the block.
  const row0 = i8x16.swizzle(kinds, i8x16(0, -1, 1, -1, 1, -1, 2, -1, 2, -1, 3, -1, 4, -1, 5, -1));
  const row1 = i8x16.swizzle(kinds, i8x16(4, -1, 5, -1, 5, -1, 6, -1, 6, -1, 7, -1, 8, -1, 9, -1));
  const row2 = i8x16.swizzle(kinds, i8x16(8, -1, 9, -1, 9, -1, 10, -1, 10, -1, 11, -1, 6, -1, 7, -1));
  const row3 = i8x16.swizzle(kinds, i8x16(12, -1, 13, -1, 13, -1, 14, -1, 14, -1, 15, -1, 10, -1, 11, -1));
  const middle = costAt(i32x4.extract_lane(indexesOf(row1, row2), 1));
  return costOfFour(indexesOf(row0, row1)) + costOfFour(indexesOf(row2, row3)) + middle;
}

/** What `move` adds to the nine windows that touch its block. */
// @inline
export function windowChange(move: i32): i32 {
  const corner = codes + (move >> 1) - stride - 1;
  let square = v128.load32_zero(corner);
  square = v128.load32_lane(corner + stride, square, 1);
  square = v128.load32_lane(corner + 2 * stride, square, 2);
  square = v128.load32_lane(corner + 3 * stride, square, 3);
  const turn = TURNS + ((<usize>(move & 1)) << 5);
  return (
    costOfSquare(i8x16.add(i8x16.swizzle(square, v128.load(turn)), v128.load(turn, 16))) -
    costOfSquare(square)
  );
}
