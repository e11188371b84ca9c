// The kernel's side of coded-board.ts, which lays these arrays out. A move is `spot << 1 | clockwise`.

import { get, set } from "./arrays";
import { loadBlock, sumOfLanes, turned } from "./block";

export let rows = 0;
export let cols = 0;
export let stride = 0;
export let tiles: usize = 0;
export let spots: usize = 0;
export let codes: usize = 0;
let codeByDifference: usize = 0;

/** From a block's top-left spot to each of its four. */
const CORNERS = memory.data(16, 16);

export function openPadded(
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
  v128.store(CORNERS, i32x4(0, 1, rowStride, rowStride + 1));
  tiles = tilesAt;
  spots = spotsAt;
  codes = codesAt;
  codeByDifference = codeOfNoDifference;
}

// @inline
function put(tilesAt: usize, spotsAt: usize, codesAt: usize, codeOf: usize, spot: i32, tile: i32): void {
  set(tilesAt, spot, tile);
  set(spotsAt, tile, spot);
  store<u8>(codesAt + spot, load<u8>(codeOf + tile - spot));
}

/** Makes the moves from `first` up to `end`. V8 would read each global again after every store, so they are copied. */
export function turnAll(first: usize, end: usize): void {
  const tilesAt = tiles;
  const spotsAt = spots;
  const codesAt = codes;
  const codeOf = codeByDifference;
  const down = stride;
  for (let address = first; address < end; address += 4) {
    const move = load<i32>(address);
    const at = move >> 1;
    const across = at + down + 1;
    const before = at + select(down, 1, move & 1);
    const after = at + across - before;
    const a = get(tilesAt, at);
    const b = get(tilesAt, before);
    const c = get(tilesAt, across);
    const d = get(tilesAt, after);
    put(tilesAt, spotsAt, codesAt, codeOf, at, b);
    put(tilesAt, spotsAt, codesAt, codeOf, before, c);
    put(tilesAt, spotsAt, codesAt, codeOf, across, d);
    put(tilesAt, spotsAt, codesAt, codeOf, after, a);
  }
}

// @inline
function keysOf(values: v128, factor: i32): v128 {
  const spread = i32x4.mul(values, i32x4.splat(factor));
  return v128.xor(spread, i32x4.shr_u(spread, 15));
}

/** What `move` would add to a hash of the board: the sum of a key for each tile times a key for its spot. */
// @inline
export function hashChange(move: i32): i32 {
  const at = move >> 1;
  const tileKeys = keysOf(loadBlock(tiles + ((<usize>at) << 2), (<usize>stride) << 2), 0x45d9f3b5);
  const spotKeys = keysOf(i32x4.add(i32x4.splat(at), v128.load(CORNERS)), 0x2c9277b5);
  return sumOfLanes(i32x4.mul(i32x4.sub(turned(tileKeys, move & 1), tileKeys), spotKeys));
}
