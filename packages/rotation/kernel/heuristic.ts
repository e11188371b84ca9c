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
} from "../src/solvers/engine/layout";
import { loadBlock } from "./block";

const LOW_BITS = memory.data<i32>([0x0f0f0f0f, 0x0f0f0f0f, 0x0f0f0f0f, 0x0f0f0f0f], 16);
/** What the two halves of a code add to its bucket. */
const BUCKET_ACROSS = memory.data<i8>([<i8>WALL_BUCKET, 0, 0, 0, 0, 0, 0, 1, 2, 3, 4, 4, 4, 4, 4, 4], 16);
const ROW = <i8>BUCKET_ROW;
const B = <i16>BUCKETS;
const LAST = <i8>(4 * BUCKET_ROW);
const BUCKET_DOWN = memory.data<i8>(
  [0, 0, 0, 0, 0, 0, 0, ROW, 2 * ROW, 3 * ROW, LAST, LAST, LAST, LAST, LAST, LAST],
  16,
);

const BASE = memory.data<i16>([B, B, B, B, B, B, B, B], 16);
/** What a block's upper and lower pairs count for in the indexes of the windows above it, on it and below it. */
const UPPER = BUCKETS * BUCKETS;
const BOTH = (1 << 16) | UPPER;
const LOWER = UPPER << 16;
const DIGITS = memory.data<i32>([1, 1, 1, 1, BOTH, BOTH, BOTH, BOTH, LOWER, LOWER, LOWER, LOWER], 16);

/** From one corner's table of changes to the next. */
const CORNER_BYTES = 2 * CHANGE_FIELDS * CODES;

/** A *strip* is the blocks that are looked at together. Its windows are two more each way, so a row of them fills a vector. */
export const STRIP_COLS = 6;
export const STRIP_ROWS = 12;
/** The addresses of the costs of a strip's windows, and of the 3×3 round one block after a turn. */
const ROW_BYTES = 32;
const WINDOWS = memory.data((STRIP_ROWS + 2) * ROW_BYTES, 16);
const TURNED = memory.data(3 * ROW_BYTES, 16);
/** For each block of the strip, eight to a row: what its nine windows cost now, as 16 bits. */
const BEFORE = memory.data(16 * STRIP_ROWS, 16);

export let cornerChanges: usize = 0;
let windowCosts: usize = 0;
let roughSteps: usize = 0;

export function openHeuristic(cornerChangesAt: usize, windowCostsAt: usize, roughStepsAt: usize): void {
  cornerChanges = cornerChangesAt;
  windowCosts = windowCostsAt;
  roughSteps = roughStepsAt;
}

// @inline
function waysAcross(codes: v128): v128 {
  return v128.and(codes, v128.load(LOW_BITS));
}

// @inline
function waysDown(codes: v128): v128 {
  return waysAcross(i16x8.shr_u(codes, 4));
}

/** Each of eight spots' buckets with its right neighbour's, as two digits. */
// @inline
function pairsOfRow(first: usize): v128 {
  const codes = v128.load(first);
  const buckets = i8x16.add(
    i8x16.swizzle(v128.load(BUCKET_ACROSS), waysAcross(codes)),
    i8x16.swizzle(v128.load(BUCKET_DOWN), waysDown(codes)),
  );
  const neighbours = v128.shuffle<u8>(buckets, buckets, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 0);
  return i16x8.add(
    i16x8.mul(i16x8.extend_low_i8x16_u(buckets), v128.load(BASE)),
    i16x8.extend_low_i8x16_u(neighbours),
  );
}

/** The costs of one row of windows, of which a strip that is `cols` wide needs two more than that. */
// @inline
function costsOfRow(windows: usize, cols: i32): v128 {
  let costs = v128.load8_lane(load<u32>(windows), i32x4.splat(0), 1);
  costs = v128.load8_lane(load<u32>(windows, 4), costs, 3);
  costs = v128.load8_lane(load<u32>(windows, 8), costs, 5);
  costs = v128.load8_lane(load<u32>(windows, 12), costs, 7);
  if (cols > 2) {
    costs = v128.load8_lane(load<u32>(windows, 16), costs, 9);
    costs = v128.load8_lane(load<u32>(windows, 20), costs, 11);
    if (cols > 4) {
      costs = v128.load8_lane(load<u32>(windows, 24), costs, 13);
      costs = v128.load8_lane(load<u32>(windows, 28), costs, 15);
    }
  }
  return i16x8.shr_s(costs, 8);
}

/** Readies `promisingTurns` and `costChange` for the strip whose first block is at `corner`. */
export function lookAtStrip(corner: usize, stride: usize, rows: i32, cols: i32): void {
  const table = i32x4.splat(<i32>windowCosts);
  const digits = v128.load(DIGITS, 16);
  const end = WINDOWS + <usize>(rows + 2) * ROW_BYTES;
  let upper = pairsOfRow(corner - stride - 1);
  for (let row = WINDOWS, codes = corner - 1; row < end; row += ROW_BYTES, codes += stride) {
    const lower = pairsOfRow(codes);
    const left = i32x4.dot_i16x8_s(v128.shuffle<i16>(upper, lower, 0, 8, 1, 9, 2, 10, 3, 11), digits);
    const right = i32x4.dot_i16x8_s(v128.shuffle<i16>(upper, lower, 4, 12, 5, 13, 6, 14, 7, 15), digits);
    v128.store(row, i32x4.add(table, left));
    v128.store(row, i32x4.add(table, right), 16);
    upper = lower;
  }
  let above = costsOfRow(WINDOWS, cols);
  let level = costsOfRow(WINDOWS + ROW_BYTES, cols);
  for (let row = WINDOWS + 2 * ROW_BYTES, sums = BEFORE; row < end; row += ROW_BYTES, sums += 16) {
    const below = costsOfRow(row, cols);
    const columns = i16x8.add(i16x8.add(above, level), below);
    const second = v128.shuffle<i16>(columns, columns, 1, 2, 3, 4, 5, 6, 7, 0);
    const third = v128.shuffle<i16>(columns, columns, 2, 3, 4, 5, 6, 7, 0, 1);
    v128.store(sums, i16x8.add(i16x8.add(columns, second), third));
    above = level;
    level = below;
  }
}

/** `limit`, plus the half of their present cost that a row's windows tend to lose in a turn. */
// @inline
function roughLimits(before: usize, limit: v128): v128 {
  const costs = v128.load(before);
  return i16x8.shr_s(i16x8.add(limit, i16x8.shr_s(costs, 1)), ROUGH_BITS);
}

/**
 * A bit for each turn in two rows of the strip that roughly changes the cost by less than `limit`: bit
 * `16 * clockwise + 8 * row + col`. A tile's rough change takes each axis alone, so that it fits a shuffle.
 */
// @inline
export function promisingTurns(corner: usize, stride: usize, row: usize, limit: v128): u32 {
  const forth = v128.load(roughSteps);
  const back = v128.load(roughSteps, 16);
  const upper = loadBlock(corner + row * stride, stride);
  const lower = loadBlock(corner + (row + 1) * stride, stride);
  const clockwise = i8x16.add_sat_s(
    i8x16.add_sat_s(i8x16.swizzle(forth, waysAcross(upper)), i8x16.swizzle(back, waysDown(lower))),
    i64x2.shr_u(
      i8x16.add_sat_s(i8x16.swizzle(forth, waysDown(upper)), i8x16.swizzle(back, waysAcross(lower))),
      8,
    ),
  );
  const anticlockwise = i8x16.add_sat_s(
    i8x16.add_sat_s(i8x16.swizzle(forth, waysDown(upper)), i8x16.swizzle(forth, waysAcross(lower))),
    i64x2.shr_u(
      i8x16.add_sat_s(i8x16.swizzle(back, waysAcross(upper)), i8x16.swizzle(back, waysDown(lower))),
      8,
    ),
  );
  const before = BEFORE + 16 * row;
  const limits = i8x16.narrow_i16x8_s(roughLimits(before, limit), roughLimits(before + 16, limit));
  return (
    i8x16.bitmask(i8x16.lt_s(anticlockwise, limits)) | (i8x16.bitmask(i8x16.lt_s(clockwise, limits)) << 16)
  );
}

// @inline
function threeCosts(windows: usize): i32 {
  return (
    <i32>load<i8>(load<u32>(windows)) + load<i8>(load<u32>(windows, 4)) + load<i8>(load<u32>(windows, 8))
  );
}

// @inline
function changeOf(table: usize, code: usize): usize {
  return table + <usize>load<u8>(code) * (2 * CHANGE_FIELDS);
}

/** What turning a block of the strip adds to its four tiles and to the nine windows that touch them. */
// @inline
export function costChange(
  changes: usize,
  corner: usize,
  stride: usize,
  row: usize,
  col: usize,
  clockwise: usize,
): i32 {
  const upper = corner + row * stride + col;
  const table = changes + clockwise * (4 * CORNER_BYTES);
  const change = i16x8.add(
    i16x8.add(v128.load(changeOf(table, upper)), v128.load(changeOf(table, upper + 1), CORNER_BYTES)),
    i16x8.add(
      v128.load(changeOf(table, upper + stride), 2 * CORNER_BYTES),
      v128.load(changeOf(table, upper + stride + 1), 3 * CORNER_BYTES),
    ),
  );
  const windows = WINDOWS + row * ROW_BYTES + col * 4;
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
  const after = threeCosts(TURNED) + threeCosts(TURNED + ROW_BYTES) + threeCosts(TURNED + 2 * ROW_BYTES);
  return after - load<i16>(BEFORE + 16 * row + 2 * col) + i16x8.extract_lane_s(change, <u8>CHANGE_OF_COST);
}
