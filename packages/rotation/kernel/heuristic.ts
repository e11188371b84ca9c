// What a move adds to the learned heuristic, from the tables that learned-heuristic.ts fills.
// V8 builds a vector constant anew at each use, from four instructions. So the constants here are loaded from memory.
import {
  BUCKET_ROW,
  BUCKETS,
  CHANGE_FIELDS,
  CHANGE_OF_COST,
  CODES,
  ROUGH_BITS,
  WALL_BUCKET,
} from "../src/solvers/grid/engine/layout";
import { loadBlock, sumOfLanes } from "./block";

const LOW_BITS = memory.data<i32>([0x0f0f0f0f, 0x0f0f0f0f, 0x0f0f0f0f, 0x0f0f0f0f], 16);
/** What the two halves of a code add to its bucket. */
const BUCKET_ACROSS = memory.data<i8>([<i8>WALL_BUCKET, 0, 0, 0, 0, 0, 0, 1, 2, 3, 4, 4, 4, 4, 4, 4], 16);
const ROW = <i8>BUCKET_ROW;
const LAST = <i8>(4 * BUCKET_ROW);
const BUCKET_DOWN = memory.data<i8>(
  [0, 0, 0, 0, 0, 0, 0, ROW, 2 * ROW, 3 * ROW, LAST, LAST, LAST, LAST, LAST, LAST],
  16,
);

/** What a block's upper and lower pairs count for in the indexes of the windows above it, on it and below it. */
const UPPER = BUCKETS * BUCKETS;
const BOTH = (1 << 16) | UPPER;
const LOWER = UPPER << 16;
const DIGITS = memory.data<i32>([1, 1, 1, 1, BOTH, BOTH, BOTH, BOTH, LOWER, LOWER, LOWER, LOWER], 16);

/** From one corner's table of changes to the next. */
const CORNER_BYTES = 2 * CHANGE_FIELDS * CODES;
/** The addresses of the costs of the 6×6 windows round 4×4 blocks, and of the 3×3 round one of them after a turn. */
const ROW_BYTES = 32;
const WINDOWS = memory.data(6 * ROW_BYTES, 16);
const TURNED = memory.data(3 * ROW_BYTES, 16);

export let cornerChanges: usize = 0;
let windowCosts: usize = 0;
let roughSteps: usize = 0;

export function openHeuristic(cornerChangesAt: usize, windowCostsAt: usize, roughStepsAt: usize): void {
  cornerChanges = cornerChangesAt;
  windowCosts = windowCostsAt;
  roughSteps = roughStepsAt;
}

/** The 4×4 codes from `corner` on. */
// @inline
function loadSquare(corner: usize, stride: usize): v128 {
  let square = v128.load32_zero(corner);
  square = v128.load32_lane(corner + stride, square, 1);
  square = v128.load32_lane(corner + 2 * stride, square, 2);
  return v128.load32_lane(corner + 3 * stride, square, 3);
}

// @inline
function waysAcross(square: v128): v128 {
  return v128.and(square, v128.load(LOW_BITS));
}

// @inline
function waysDown(square: v128): v128 {
  return waysAcross(i16x8.shr_u(square, 4));
}

/**
 * A bit for each turn of the 4×4 blocks from `corner` on whose tiles roughly change by less than `limit`:
 * anticlockwise in the low half, clockwise in the high. Rough changes take each axis alone, so they fit a shuffle.
 */
// @inline
export function promisingTurns(corner: usize, stride: usize, limit: i32): i32 {
  const forth = v128.load(roughSteps);
  const back = v128.load(roughSteps, 16);
  const a = loadSquare(corner, stride);
  const b = loadSquare(corner + 1, stride);
  const c = loadSquare(corner + stride, stride);
  const d = loadSquare(corner + stride + 1, stride);
  const clockwise = i8x16.add_sat_s(
    i8x16.add_sat_s(i8x16.swizzle(forth, waysAcross(a)), i8x16.swizzle(forth, waysDown(b))),
    i8x16.add_sat_s(i8x16.swizzle(back, waysAcross(d)), i8x16.swizzle(back, waysDown(c))),
  );
  const anticlockwise = i8x16.add_sat_s(
    i8x16.add_sat_s(i8x16.swizzle(forth, waysDown(a)), i8x16.swizzle(forth, waysAcross(c))),
    i8x16.add_sat_s(i8x16.swizzle(back, waysDown(d)), i8x16.swizzle(back, waysAcross(b))),
  );
  const limits = i8x16.splat(<i8>max(-128, min(127, limit >> ROUGH_BITS)));
  return (
    i8x16.bitmask(i8x16.lt_s(anticlockwise, limits)) | (i8x16.bitmask(i8x16.lt_s(clockwise, limits)) << 16)
  );
}

/** Twice the buckets of eight spots in each of two rows. A cost takes two bytes. */
// @inline
function bucketsOfRows(upper: usize, stride: usize): v128 {
  const rows = loadBlock(upper, stride);
  const buckets = i8x16.add(
    i8x16.swizzle(v128.load(BUCKET_ACROSS), waysAcross(rows)),
    i8x16.swizzle(v128.load(BUCKET_DOWN), waysDown(rows)),
  );
  return i8x16.add(buckets, buckets);
}

/** Each bucket of a row with its right neighbour, as two digits. */
// @inline
function pairsOf(buckets: v128, neighbours: v128): v128 {
  return i16x8.add(i16x8.mul(buckets, i16x8.splat(<i16>BUCKETS)), neighbours);
}

// @inline
function noteWindows(row: usize, costs: v128, upper: v128, lower: v128): void {
  const digits = v128.load(DIGITS, 16);
  const left = i32x4.dot_i16x8_s(v128.shuffle<i16>(upper, lower, 0, 8, 1, 9, 2, 10, 3, 11), digits);
  const right = i32x4.dot_i16x8_s(v128.shuffle<i16>(upper, lower, 4, 12, 5, 13, 6, 14, 7, 15), digits);
  v128.store(WINDOWS + row * ROW_BYTES, i32x4.add(costs, left));
  v128.store(WINDOWS + row * ROW_BYTES, i32x4.add(costs, right), 16);
}

/** Readies `costChange` for the 4×4 blocks from `corner` on. */
// @inline
export function lookAtWindows(corner: usize, stride: usize): void {
  const first = corner - stride - 1;
  const costs = i32x4.splat(<i32>windowCosts);
  const top = bucketsOfRows(first, stride);
  const middle = bucketsOfRows(first + 2 * stride, stride);
  const bottom = bucketsOfRows(first + 4 * stride, stride);
  const row1 = lowerPairs(top);
  const row2 = upperPairs(middle);
  const row3 = lowerPairs(middle);
  const row4 = upperPairs(bottom);
  noteWindows(0, costs, upperPairs(top), row1);
  noteWindows(1, costs, row1, row2);
  noteWindows(2, costs, row2, row3);
  noteWindows(3, costs, row3, row4);
  const row5 = lowerPairs(bottom);
  noteWindows(4, costs, row4, row5);
  noteWindows(5, costs, row5, upperPairs(bucketsOfRows(first + 6 * stride, stride)));
}

// @inline
function upperPairs(buckets: v128): v128 {
  return pairsOf(i16x8.extend_low_i8x16_u(buckets), i16x8.extend_low_i8x16_u(i64x2.shr_u(buckets, 8)));
}

// @inline
function lowerPairs(buckets: v128): v128 {
  return pairsOf(i16x8.extend_high_i8x16_u(buckets), i16x8.extend_high_i8x16_u(i64x2.shr_u(buckets, 8)));
}

/** The costs of eight of the nine windows whose addresses lie from `windows` on. The last is left out. */
// @inline
function eightCosts(windows: usize): v128 {
  let costs = v128.load32_zero(load<u32>(windows));
  costs = v128.load16_lane(load<u32>(windows, 4), costs, 1);
  costs = v128.load16_lane(load<u32>(windows, 8), costs, 2);
  costs = v128.load16_lane(load<u32>(windows, ROW_BYTES), costs, 3);
  costs = v128.load16_lane(load<u32>(windows, ROW_BYTES + 4), costs, 4);
  costs = v128.load16_lane(load<u32>(windows, ROW_BYTES + 8), costs, 5);
  costs = v128.load16_lane(load<u32>(windows, 2 * ROW_BYTES), costs, 6);
  return v128.load16_lane(load<u32>(windows, 2 * ROW_BYTES + 4), costs, 7);
}

// @inline
function lastCost(windows: usize): i32 {
  return load<i16>(load<u32>(windows, 2 * ROW_BYTES + 8));
}

// @inline
function changeOf(table: usize, code: usize): usize {
  return table + <usize>load<u8>(code) * (2 * CHANGE_FIELDS);
}

/** What a turn adds to its four tiles and to the nine windows that touch them. `turn` is a bit of `promisingTurns`. */
// @inline
export function costChange(changes: usize, corner: usize, stride: usize, turn: usize): i32 {
  const row = (turn >> 2) & 3;
  const upper = corner + row * stride + (turn & 3);
  const table = changes + (turn >> 4) * (4 * CORNER_BYTES);
  const change = i16x8.add(
    i16x8.add(v128.load(changeOf(table, upper)), v128.load(changeOf(table, upper + 1), CORNER_BYTES)),
    i16x8.add(
      v128.load(changeOf(table, upper + stride), 2 * CORNER_BYTES),
      v128.load(changeOf(table, upper + stride + 1), 3 * CORNER_BYTES),
    ),
  );
  const windows = WINDOWS + row * ROW_BYTES + (turn & 3) * 4;
  v128.store(TURNED, i32x4.add(v128.load(windows), i32x4.dot_i16x8_s(change, v128.load(DIGITS))));
  v128.store(
    TURNED,
    i32x4.add(v128.load(windows, ROW_BYTES), i32x4.dot_i16x8_s(change, v128.load(DIGITS, 16))),
    ROW_BYTES,
  );
  v128.store(
    TURNED,
    i32x4.add(v128.load(windows, 2 * ROW_BYTES), i32x4.dot_i16x8_s(change, v128.load(DIGITS, 32))),
    2 * ROW_BYTES,
  );
  const before = eightCosts(windows);
  const eight = sumOfLanes(i32x4.extadd_pairwise_i16x8_s(i16x8.sub(eightCosts(TURNED), before)));
  return eight + lastCost(TURNED) - lastCost(windows) + i16x8.extract_lane_s(change, <u8>CHANGE_OF_COST);
}
