// One sweep of the annealer. A cell's column and row are two 16-bit lanes, so a block fills one vector.
// A move is `cell << 1 | clockwise`.
import { FRACTION_BITS, NOISE_FRACTION_BITS, NOISE_LENGTH } from "../src/solvers/grid/engine/layout";
import { get, set } from "./arrays";
import { loadBlock, storeBlock, turned } from "./block";

const NEIGHBOURS = memory.data(32, 4);

let cols = 0;
let cells = 0;
let rowCols: usize = 0;
let startHomes: usize = 0;
let homes: usize = 0;
let destinations: usize = 0;
let steering: usize = 0;
let isBlock: usize = 0;
let noise: usize = 0;

export function openAnnealer(
  rowCount: i32,
  colCount: i32,
  rowColsAt: usize,
  startHomesAt: usize,
  homesAt: usize,
  destinationsAt: usize,
  steeringAt: usize,
  isBlockAt: usize,
  noiseAt: usize,
): void {
  cols = colCount;
  cells = rowCount * colCount;
  rowCols = rowColsAt;
  startHomes = startHomesAt;
  homes = homesAt;
  destinations = destinationsAt;
  steering = steeringAt;
  isBlock = isBlockAt;
  noise = noiseAt;
  for (let index = 0; index < 8; index++) {
    const square = index < 4 ? index : index + 1;
    set(NEIGHBOURS, index, (square / 3 - 1) * cols + (square % 3) - 1);
  }
}

/** Half of what the better turn takes from the sum of squared distances, above a bit for clockwise. */
// @inline
function betterTurn(home: v128, destination: v128, angle: i32): i32 {
  const relative = i16x8.sub(home, v128.shuffle<i32>(home, home, 0, 0, 0, 0));
  const swapped = v128.shuffle<i16>(relative, relative, 1, 0, 3, 2, 5, 4, 7, 6);
  const aim = i16x8.add(i16x8.shl(relative, FRACTION_BITS), i16x8.mul(swapped, i32x4.splat(angle)));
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

/** The price, moved by noise that the lowest `bits` choose. */
// @inline
function shaken(price: i32, temperature: i32, bits: u64): i32 {
  return price + ((temperature * get(noise, <i32>bits & (NOISE_LENGTH - 1))) >> NOISE_FRACTION_BITS);
}

/** Reconsiders the `open` moves and offers new ones. Writes the moves taken to `next`, and counts them. */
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

  let random = <u64>seed;
  let end = next;
  for (let index = 0; index < openCount; index++) {
    random = nextRandom(random);
    const move = get(open, index);
    const at = move >> 1;
    const before = at + get(NEIGHBOURS, <i32>(random >> 61));
    const after = at + get(NEIGHBOURS, <i32>(random >> 58) & 7);
    if (load<u8>(isBlock + before)) {
      end = offer(
        before,
        loadBlock(destinationAt + ((<usize>before) << 2), rowBytes),
        shaken(price, temperature, random >> 48),
        rowBytes,
        end,
      );
    }
    const address = destinationAt + ((<usize>at) << 2);
    const destination = turned(loadBlock(address, rowBytes), move & 1);
    storeBlock(address, rowBytes, destination);
    end = offer(at, destination, shaken(price, temperature, random >> 38), rowBytes, end);
    if (load<u8>(isBlock + after)) {
      end = offer(
        after,
        loadBlock(destinationAt + ((<usize>after) << 2), rowBytes),
        shaken(price, temperature, random >> 28),
        rowBytes,
        end,
      );
    }
  }

  const rowsOfBlocks = <u32>(cells / cols - 1);
  const colsOfBlocks = <u32>(cols - 1);
  for (let left = rowsOfBlocks * colsOfBlocks; left > 0; left--) {
    random = nextRandom(random);
    const row = (<u32>(random >> 50) * rowsOfBlocks) >> 14;
    const col = ((<u32>(random >> 36) & 0x3fff) * colsOfBlocks) >> 14;
    const at = <i32>row * cols + <i32>col;
    end = offer(
      at,
      loadBlock(destinationAt + ((<usize>at) << 2), rowBytes),
      shaken(price, temperature, random >> 26),
      rowBytes,
      end,
    );
  }
  return <i32>((end - next) >> 2);
}
