// A block of four 32-bit values as one vector: top left, top right, bottom left, bottom right.

/** Byte shuffles that turn a block: anticlockwise, then clockwise. */
const TURNS = memory.data<u8>(
  [
    4, 5, 6, 7, 12, 13, 14, 15, 0, 1, 2, 3, 8, 9, 10, 11, 8, 9, 10, 11, 0, 1, 2, 3, 12, 13, 14, 15, 4, 5, 6,
    7,
  ],
  16,
);

// @inline
export function loadBlock(address: usize, rowBytes: usize): v128 {
  return v128.load64_lane(address + rowBytes, v128.load64_zero(address), 1);
}

// @inline
export function storeBlock(address: usize, rowBytes: usize, block: v128): void {
  v128.store64_lane(address, block, 0);
  v128.store64_lane(address + rowBytes, block, 1);
}

// @inline
export function turned(block: v128, clockwise: i32): v128 {
  return i8x16.swizzle(block, v128.load(TURNS + ((<usize>clockwise) << 4)));
}

// @inline
export function sumOfLanes(lanes: v128): i32 {
  const halves = i32x4.add(lanes, v128.shuffle<i32>(lanes, lanes, 2, 3, 0, 1));
  return i32x4.extract_lane(i32x4.add(halves, v128.shuffle<i32>(halves, halves, 1, 0, 3, 2)), 0);
}
