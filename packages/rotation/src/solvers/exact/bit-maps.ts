// The breadth-first searches that fill whole tables keep up to 24 boards in a *row*, one to a bit, and move them all at once.

/** What becomes of a row's bits, for each of its three bytes and each value of that. */
export type BitMap = Int32Array;

/** The map that turns each bit into the bits that `images` has for it. */
export function bitMapOf(images: readonly number[]): BitMap {
  const map = new Int32Array(3 * 256);
  for (const [bit, image] of images.entries()) {
    const start = 256 * (bit >> 3);
    const value = 1 << (bit & 7);
    for (let lower = 0; lower < value; lower++) map[start + value + lower] = map[start + lower] | image;
  }
  return map;
}

export const mapBits = (map: BitMap, row: number): number =>
  map[row & 255] | map[256 + ((row >> 8) & 255)] | map[512 + (row >> 16)];

/** The place of the lowest bit that is set. */
export const lowestBit = (bits: number): number => 31 - Math.clz32(bits & -bits);
