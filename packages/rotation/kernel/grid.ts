// The kernel's side of src/engine/grid.ts, which lays these arrays out. A move is `spot << 1 | clockwise`.
import { get, set } from "./memory";

export let rows = 0;
export let cols = 0;
export let stride = 0;
export let tiles: usize = 0;
export let spots: usize = 0;
export let codes: usize = 0;
let codeByDifference: usize = 0;

export function openGrid(
  rowCount: i32,
  colCount: i32,
  rowStride: i32,
  tilesAt: usize,
  spotsAt: usize,
  codesAt: usize,
  codeOfNoDifference: usize,
): void {
  rows = rowCount;
  cols = colCount;
  stride = rowStride;
  tiles = tilesAt;
  spots = spotsAt;
  codes = codesAt;
  codeByDifference = codeOfNoDifference;
}

// @inline
function put(spot: i32, tile: i32): void {
  set(tiles, spot, tile);
  set(spots, tile, spot);
  store<u8>(codes + spot, load<u8>(codeByDifference + tile - spot));
}

// @inline
export function turn(move: i32): void {
  const at = move >> 1;
  const across = at + stride + 1;
  const before = at + select(stride, 1, move & 1);
  const after = at + across - before;
  const first = get(tiles, at);
  put(at, get(tiles, before));
  put(before, get(tiles, across));
  put(across, get(tiles, after));
  put(after, first);
}

// @inline
function key(value: i32): i32 {
  const spread = value * 0x2c9277b5;
  return spread ^ (spread >>> 15);
}

/** What `move` would add to a hash of the board: the sum of a key for each tile times a key for its spot. */
// @inline
export function hashChange(move: i32): i32 {
  const at = move >> 1;
  const top = tiles + ((<usize>at) << 2);
  const block = v128.load64_lane(top + ((<usize>stride) << 2), v128.load64_zero(top), 1);
  const mixed = i32x4.mul(block, i32x4.splat(0x45d9f3b5));
  const tileKeys = v128.xor(mixed, i32x4.shr_u(mixed, 15));
  const a = i32x4.extract_lane(tileKeys, 0);
  const b = i32x4.extract_lane(tileKeys, 1);
  const c = i32x4.extract_lane(tileKeys, 2);
  const d = i32x4.extract_lane(tileKeys, 3);
  const clockwise = move & 1;
  const upper = (select(c, b, clockwise) - a) * key(at) + (select(a, d, clockwise) - b) * key(at + 1);
  return (
    upper +
    (select(d, a, clockwise) - c) * key(at + stride) +
    (select(b, c, clockwise) - d) * key(at + stride + 1)
  );
}
