// One sweep of the annealer. A cell's column and row are two 16-bit lanes, so a block fills one vector.
// A move is `cell << 1 | clockwise`.
import { FRACTION_BITS, NOISE_FRACTION_BITS, NOISE_LENGTH, SCANS } from "../src/solvers/engine/layout";
import { get } from "./arrays";
import { loadBlock, storeBlock, turned } from "./block";

let cols = 0;
let cells = 0;
let rowCols: usize = 0;
let startHomes: usize = 0;
let homes: usize = 0;
let destinations: usize = 0;
let steering: usize = 0;
let noise: usize = 0;

export function openAnnealer(
  rowCount: i32,
  colCount: i32,
  rowColsAt: usize,
  startHomesAt: usize,
  homesAt: usize,
  destinationsAt: usize,
  steeringAt: usize,
  noiseAt: usize,
): void {
  cols = colCount;
  cells = rowCount * colCount;
  rowCols = rowColsAt;
  startHomes = startHomesAt;
  homes = homesAt;
  destinations = destinationsAt;
  steering = steeringAt;
  noise = noiseAt;
}

/** Ways home in fixed point, turned a little by the steering's angles. */
// @inline
function aimOf(ways: v128, angles: v128): v128 {
  const swapped = v128.shuffle<i16>(ways, ways, 1, 0, 3, 2, 5, 4, 7, 6);
  return i16x8.add(i16x8.shl(ways, FRACTION_BITS), i16x8.mul(swapped, angles));
}

/** Half of what the better turn takes from the sum of squared distances, above a bit for clockwise. */
// @inline
function betterTurn(home: v128, destination: v128, angle: i32): i32 {
  const relative = i16x8.sub(home, v128.shuffle<i32>(home, home, 0, 0, 0, 0));
  const aim = aimOf(relative, i32x4.splat(angle));
  const clockwise = i32x4.dot_i16x8_s(
    aim,
    i16x8.sub(v128.shuffle<i32>(destination, destination, 1, 3, 0, 2), destination),
  );
  const anticlockwise = i32x4.dot_i16x8_s(
    aim,
    i16x8.sub(v128.shuffle<i32>(destination, destination, 2, 0, 3, 1), destination),
  );
  const halves = i32x4.add(
    v128.shuffle<i32>(clockwise, anticlockwise, 0, 4, 1, 5),
    v128.shuffle<i32>(clockwise, anticlockwise, 2, 6, 3, 7),
  );
  const sums = i32x4.add(halves, v128.shuffle<i32>(halves, halves, 2, 3, 0, 1));
  return max((i32x4.extract_lane(sums, 0) << 1) | 1, i32x4.extract_lane(sums, 1) << 1);
}

/** Turns the block at `at` if that gains more than `threshold`. Returns the new end of the move list. */
// @inline
function offer(at: i32, destination: v128, threshold: i32, rowBytes: usize, end: usize): usize {
  const address = homes + ((<usize>at) << 2);
  const home = loadBlock(address, rowBytes);
  const gain = betterTurn(home, destination, get(steering, at));
  if (gain <= threshold) return end;
  storeBlock(address, rowBytes, turned(home, gain & 1));
  store<i32>(end, (at << 1) | (gain & 1));
  return end + 4;
}

// @inline
function nextRandom(state: u64): u64 {
  return state * (((<u64>0x5851f42d) << 32) | 0x4c957f2d) + 1;
}

/** The price, moved by the noise at an address. */
// @inline
function shaken(price: i32, temperature: i32, shake: usize): i32 {
  return price + ((temperature * load<i32>(shake)) >> NOISE_FRACTION_BITS);
}

// @inline
function randomNoise(random: u64): usize {
  return noise + ((<usize>(random >> 40) & (NOISE_LENGTH - 1)) << 2);
}

/** Reconsiders the `open` moves, and offers new ones among and after them. Writes the moves taken to `next`, and counts them. */
export function sweep(
  open: usize,
  openCount: i32,
  next: usize,
  price: i32,
  temperature: i32,
  seed: u32,
): i32 {
  const rowBytes = (<usize>cols) << 2;
  const destinationAt = destinations;
  memory.copy(homes, startHomes, cells << 2);
  memory.copy(destinationAt, rowCols, cells << 2);
  for (let index = openCount - 1; index >= 0; index--) {
    const move = get(open, index);
    const address = destinationAt + ((<usize>(move >> 1)) << 2);
    storeBlock(address, rowBytes, turned(loadBlock(address, rowBytes), ~move & 1));
  }

  let random = nextRandom(nextRandom(<u64>seed));
  let end = next;
  const gap = openCount / SCANS + 1;
  for (let index = 0, scanAt = <i32>(((random >> 48) * gap) >> 16); ; scanAt += gap) {
    for (const stop = min(scanAt, openCount); index < stop; index++) {
      random = nextRandom(random);
      const move = get(open, index);
      const address = destinationAt + ((<usize>(move >> 1)) << 2);
      const destination = turned(loadBlock(address, rowBytes), move & 1);
      storeBlock(address, rowBytes, destination);
      end = offer(move >> 1, destination, shaken(price, temperature, randomNoise(random)), rowBytes, end);
    }
    end = offerAll(end, price, temperature, ~random);
    if (index === openCount) break;
  }
  return <i32>((end - next) >> 2);
}

/** Twice the greater of what `betterTurn` finds for the two directions, for four blocks in a row. */
// @inline
function fourGains(home: usize, destination: usize, angles: v128, rowBytes: usize): v128 {
  // The corners are in reading order. Homes count from the first corner's, so that it drops out of the sums.
  const origin = v128.load(home);
  const b = aimOf(i16x8.sub(v128.load(home, 4), origin), angles);
  const c = aimOf(i16x8.sub(v128.load(home + rowBytes), origin), angles);
  const d = aimOf(i16x8.sub(v128.load(home + rowBytes, 4), origin), angles);
  const p = v128.load(destination);
  const q = v128.load(destination, 4);
  const r = v128.load(destination + rowBytes);
  const s = v128.load(destination + rowBytes, 4);
  const right = i16x8.sub(s, q);
  const bottom = i16x8.sub(s, r);
  const clockwise = i32x4.add(
    i32x4.sub(i32x4.dot_i16x8_s(b, right), i32x4.dot_i16x8_s(d, bottom)),
    i32x4.dot_i16x8_s(c, i16x8.sub(p, r)),
  );
  const anticlockwise = i32x4.add(
    i32x4.sub(i32x4.dot_i16x8_s(c, bottom), i32x4.dot_i16x8_s(d, right)),
    i32x4.dot_i16x8_s(b, i16x8.sub(p, q)),
  );
  return i32x4.shl(i32x4.max_s(clockwise, anticlockwise), 1);
}

/**
 * Offers every block a turn at the cursor, and returns the new end of the move list. The gains of 32 blocks are found
 * together. Few pass, and those are rated again one by one, since a neighbour may have turned.
 */
function offerAll(firstEnd: usize, price: i32, temperature: i32, seed: u64): usize {
  const rowBytes = (<usize>cols) << 2;
  const count = cells - cols;
  const prices = i32x4.splat(price);
  const temperatures = i32x4.splat(temperature);
  let random = seed;
  let end = firstEnd;
  for (let start = 0; start < count; start += 32) {
    random = nextRandom(random);
    const shakes = randomNoise(random);
    const first = (<usize>start) << 2;
    const home = homes + first;
    const destination = destinations + first;
    const angles = steering + first;
    let passed = 0;
    for (let at: usize = 0, bytes = (<usize>min(32, count - start)) << 2; at < bytes; at += 16) {
      const gains = fourGains(home + at, destination + at, v128.load(angles + at), rowBytes);
      const shake = i32x4.shr_s(i32x4.mul(temperatures, v128.load(shakes + at)), NOISE_FRACTION_BITS);
      passed |= i32x4.bitmask(i32x4.ge_s(gains, i32x4.add(prices, shake))) << (<i32>(at >> 2));
    }
    for (; passed !== 0; passed &= passed - 1) {
      const index = ctz(passed);
      // The last column and row hold no block.
      if (start + index >= count || load<u16>(rowCols + first + (index << 2)) + 1 === cols) continue;
      const threshold = shaken(price, temperature, shakes + (index << 2));
      end = offer(start + index, loadBlock(destination + (index << 2), rowBytes), threshold, rowBytes, end);
    }
  }
  return end;
}

/** Makes the moves from `open` up to `end` part of the start, and rewrites them at `frozen` as packed moves. */
export function freeze(open: usize, end: usize, frozen: usize): void {
  const rowBytes = (<usize>cols) << 2;
  for (let offset: usize = 0; open + offset < end; offset += 4) {
    const move = load<i32>(open + offset);
    const address = startHomes + ((<usize>(move >> 1)) << 2);
    storeBlock(address, rowBytes, turned(loadBlock(address, rowBytes), move & 1));
    const rowCol = get(rowCols, move >> 1);
    store<i32>(frozen + offset, ((rowCol >> 16) << 9) | ((rowCol & 0xffff) << 1) | (move & 1));
  }
}
