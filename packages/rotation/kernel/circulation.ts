// Measures, for each block, how many times the tiles' ways home wind around it.
// A ring of tiles that are each one cell from home looks nearly sorted, yet takes about one move for every
// block that it encloses. No sum of distances sees that, and this does.
import { get, set } from "./arrays";

// @inline
function bump(field: usize, index: i32, amount: i32): void {
  set(field, index, get(field, index) + amount);
}

/** The sum of four entries at once, each with its four neighbours. */
// @inline
function blurred(address: usize, rowBytes: usize): v128 {
  const across = i32x4.add(v128.load(address - 4), v128.load(address + 4));
  const down = i32x4.add(v128.load(address - rowBytes), v128.load(address + rowBytes));
  return i32x4.add(v128.load(address), i32x4.add(across, down));
}

/**
 * `field` and `spare` have an entry for each cell, with zeros for a row and more on both sides.
 * Writes the smoothed winding × `scale`, cut to ±`limit`, as the 16-bit pair (-angle, angle).
 */
export function measureCirculation(
  rows: i32,
  cols: i32,
  homes: usize,
  field: usize,
  spare: usize,
  result: usize,
  scale: f32,
  limit: i32,
): void {
  const bytes = (<usize>(rows * cols)) << 2;
  const rowBytes = (<usize>cols) << 2;
  memory.fill(field, 0, bytes);
  // One half of a tile goes down first, and one across first. Prefix sums add up the windings of all halves.
  for (let row = 0; row < rows; row++) {
    const start = row * cols;
    for (let col = 0; col < cols; col++) {
      const home = get(homes, start + col);
      const homeStart = (home >> 16) * cols;
      bump(field, start + col, -1);
      bump(field, start + (home & 0xffff), -1);
      bump(field, homeStart + col, 1);
      bump(field, homeStart + (home & 0xffff), 1);
    }
  }
  // A row has as many tiles as homes, so the running sum is 0 at the end of each.
  for (let cell = 0, sum = 0; cell < rows * cols; cell++) {
    sum += get(field, cell);
    set(field, cell, sum + get(field, cell - cols));
  }
  for (let at: usize = 0; at < bytes; at += 16) v128.store(spare + at, blurred(field + at, rowBytes));
  const factor = f32x4.splat(scale / (2 * 5 * 5));
  for (let at: usize = 0; at < bytes; at += 16) {
    const exact = f32x4.mul(f32x4.convert_i32x4_s(blurred(spare + at, rowBytes)), factor);
    const rounded = i32x4.trunc_sat_f32x4_s(f32x4.nearest(exact));
    const angle = i32x4.max_s(i32x4.min_s(rounded, i32x4.splat(limit)), i32x4.splat(-limit));
    v128.store(result + at, v128.or(i32x4.shl(angle, 16), v128.and(i32x4.neg(angle), i32x4.splat(0xffff))));
  }
}
