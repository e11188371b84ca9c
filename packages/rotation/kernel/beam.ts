// One step of the beam: from the entries of one level to those of the next.
import {
  CODE_AT_HOME,
  ENTRY_COST,
  ENTRY_FIELDS,
  ENTRY_FRONT,
  ENTRY_HASH,
  ENTRY_MOVE,
  MAX_PROMISING,
  REPORT_BEST_COST,
  REPORT_BEST_NODE,
  REPORT_COUNT,
  REPORT_FIRST_NODE,
  REPORT_LAST_BEST_FRONT,
  REPORT_LEVEL_ADDRESS,
} from "../src/engine/layout";
import { tileChanges, windowChange } from "./estimate";
import { codes, cols, hashChange, rows, spots, stride, tiles } from "./grid";
import { entryAt, trim } from "./level";
import { get, set } from "./memory";
import { add, size, visit } from "./trail";

const NO_CUTOFF = 1 << 29;
/** How much dearer than the last level's cutoff a node may be and still be looked at. */
const CUTOFF_SLACK = 16;
/** The codes of two tiles at home. */
const TWO_AT_HOME = (CODE_AT_HOME << 8) | CODE_AT_HOME;
/** One node's promising moves, each with the cost after its tiles' own change. */
const PROMISING = memory.data(8 * MAX_PROMISING, 8);

let order: usize = 0;
let places: usize = 0;
let seen: usize = 0;
let seenShift = 0;
let level: usize = 0;
let next: usize = 0;
let scratch: usize = 0;
let report: usize = 0;
let margin = 0;

let count = 0;
let firstNode = 0;
let best = 0;
let cutoff = 0;
let nextCount = 0;
let nextCutoff = 0;

export function openBeam(
  orderAt: usize,
  placesAt: usize,
  seenAt: usize,
  seenBits: i32,
  levelAt: usize,
  nextAt: usize,
  scratchAt: usize,
  reportAt: usize,
  windowMargin: i32,
): void {
  order = orderAt;
  places = placesAt;
  seen = seenAt;
  seenShift = 32 - seenBits;
  level = levelAt;
  next = nextAt;
  scratch = scratchAt;
  report = reportAt;
  margin = windowMargin;
}

/** Makes the visited `node` the beam's only one. */
export function restart(node: i32, cost: i32): void {
  memory.fill(seen, 0, 4 << (32 - seenShift));
  set(level, ENTRY_COST, cost);
  set(level, ENTRY_HASH, 1);
  set(level, ENTRY_FRONT, 0);
  count = 1;
  firstNode = node;
  best = 0;
  cutoff = NO_CUTOFF;
  writeReport();
}

function writeReport(): void {
  set(report, REPORT_COUNT, count);
  set(report, REPORT_FIRST_NODE, firstNode);
  set(report, REPORT_BEST_NODE, firstNode + best);
  set(report, REPORT_BEST_COST, get(level, best * ENTRY_FIELDS + ENTRY_COST));
  set(report, REPORT_LEVEL_ADDRESS, <i32>level);
}

/** Goes one move deeper and returns -1, or returns a node of this level whose board is sorted. */
export function advance(width: i32, reach: i32): i32 {
  let goal = expand(width, reach, cutoff + CUTOFF_SLACK, 2 * firstNode + 1);
  if (goal < 0 && 2 * nextCount < width && cutoff < NO_CUTOFF)
    goal = expand(width, reach, NO_CUTOFF, 2 * firstNode + 2);
  if (goal >= 0) return goal;
  set(report, REPORT_LAST_BEST_FRONT, get(level, best * ENTRY_FIELDS + ENTRY_FRONT));
  if (nextCount > width) {
    nextCutoff = trim(next, nextCount, width, scratch);
    nextCount = width;
  }
  promoteNext();
  writeReport();
  return -1;
}

function promoteNext(): void {
  const firstParent = firstNode;
  firstNode = size;
  let lowest = i32.MAX_VALUE;
  for (let index = 0; index < nextCount; index++) {
    const entry = entryAt(next, index);
    const hash = get(entry, ENTRY_HASH);
    const parent = get(entry, ENTRY_FRONT);
    const move = get(entry, ENTRY_MOVE);
    add(firstParent + parent, move);
    set(seen, hash >>> seenShift, hash);
    const at = move >> 1;
    const touched = min(
      min(get(places, at), get(places, at + 1)),
      min(get(places, at + stride), get(places, at + stride + 1)),
    );
    set(entry, ENTRY_FRONT, min(touched, get(level, parent * ENTRY_FIELDS + ENTRY_FRONT)));
    best = select(index, best, get(entry, ENTRY_COST) < lowest);
    lowest = min(lowest, get(entry, ENTRY_COST));
  }
  const spare = level;
  level = next;
  next = spare;
  count = nextCount;
  cutoff = min(nextCutoff, NO_CUTOFF);
}

/** Gathers the next level, or returns the node whose board is sorted. */
function expand(width: i32, reach: i32, firstCutoff: i32, stamp: i32): i32 {
  const cells = rows * cols;
  nextCount = 0;
  nextCutoff = firstCutoff;
  for (let index = 0; index < count; index++) {
    visit(firstNode + index);
    const entry = entryAt(level, index);
    let front = get(entry, ENTRY_FRONT);
    while (front < cells && get(tiles, get(order, front)) === get(order, front)) front++;
    if (front === cells) return firstNode + index;
    set(entry, ENTRY_FRONT, front);
    const end = listPromising(get(order, front), reach, get(entry, ENTRY_COST));
    offerAll(index, keepCheap(end), width, stamp);
  }
  return -1;
}

/** Lists the turns near `home`, and near its tile, that the windows could still bring under the cutoff. */
function listPromising(home: i32, reach: i32, cost: i32): usize {
  const limit = nextCutoff + margin;
  const homeRow = home / stride;
  const homeCol = home - homeRow * stride;
  const top = max(1, homeRow - reach);
  const bottom = min(rows - 1, homeRow + reach - 1);
  const left = max(1, homeCol - reach);
  const right = min(cols - 1, homeCol + reach - 1);
  let end = PROMISING;
  for (let start = top * stride; start <= bottom * stride; start += stride) {
    for (let at = start + left; at <= start + right; at++) end = listBlock(at, cost, limit, end);
  }
  const tileRow = get(spots, home) / stride;
  const tileCol = get(spots, home) - tileRow * stride;
  if (abs(tileRow - homeRow) < reach && abs(tileCol - homeCol) < reach) return end;
  for (let row = max(1, tileRow - 1); row <= min(rows - 1, tileRow); row++) {
    for (let col = max(1, tileCol - 1); col <= min(cols - 1, tileCol); col++) {
      if (row < top || row > bottom || col < left || col > right)
        end = listBlock(row * stride + col, cost, limit, end);
    }
  }
  return end;
}

// The lists below are written first and kept or not afterwards, since these choices defeat branch prediction.

// @inline
function listBlock(at: i32, cost: i32, limit: i32, listEnd: usize): usize {
  const changes = tileChanges(at);
  const anticlockwise = <i32>(<i16>changes);
  const clockwise = (changes - anticlockwise) >> 16;
  const sorted = (load<u16>(codes + at) ^ TWO_AT_HOME) | (load<u16>(codes + at + stride) ^ TWO_AT_HOME);
  const allowed = select(limit - cost, i32.MIN_VALUE, sorted);
  let end = listEnd;
  store<i32>(end, cost + anticlockwise);
  store<i32>(end, at << 1, 4);
  end += (<usize>(anticlockwise < allowed)) << 3;
  store<i32>(end, cost + clockwise);
  store<i32>(end, (at << 1) | 1, 4);
  return end + ((<usize>(clockwise < allowed)) << 3);
}

/** Completes the costs of the promising moves, and keeps those under the cutoff. */
function keepCheap(listEnd: usize): usize {
  let end = PROMISING;
  for (let item = PROMISING; item < listEnd; item += 8) {
    const move = load<i32>(item, 4);
    const cost = load<i32>(item) + windowChange(move);
    store<i32>(end, cost);
    store<i32>(end, move, 4);
    end += (<usize>(cost < nextCutoff)) << 3;
  }
  return end;
}

/** `stamp` marks a board as offered in this pass, which does not bar it from a later one. */
function offerAll(parent: i32, listEnd: usize, width: i32, stamp: i32): void {
  const parentHash = get(level, parent * ENTRY_FIELDS + ENTRY_HASH);
  for (let item = PROMISING; item < listEnd; item += 8) {
    const move = load<i32>(item, 4);
    const hash = parentHash + hashChange(move);
    const known = get(seen, hash >>> seenShift);
    set(seen, hash >>> seenShift, select(hash, hash ^ stamp, known === hash));
    const entry = entryAt(next, nextCount);
    set(entry, ENTRY_COST, load<i32>(item));
    set(entry, ENTRY_HASH, hash);
    set(entry, ENTRY_FRONT, parent);
    set(entry, ENTRY_MOVE, move);
    nextCount += <i32>(known !== hash) & <i32>(known !== (hash ^ stamp));
  }
  if (nextCount < 2 * width) return;
  nextCutoff = trim(next, nextCount, width, scratch);
  nextCount = width;
}
