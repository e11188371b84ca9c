// One step of the beam search: from the entries of one level to those of the next.
import {
  ENTRY_COST,
  ENTRY_FIELDS,
  ENTRY_FRONT,
  ENTRY_HASH,
  ENTRY_MOVE,
  REPORT_BEST_COST,
  REPORT_BEST_FRONT,
  REPORT_BEST_NODE,
  REPORT_COUNT,
  REPORT_FIRST_NODE,
  REPORT_LEVEL_ADDRESS,
} from "../src/solvers/engine/layout";
import { endBlock, firstBlock } from "../src/solvers/engine/loops/reach";
import { get, set } from "./arrays";
import { cornerChanges, costChange, lookAtStrip, promisingTurns, STRIP_COLS, STRIP_ROWS } from "./heuristic";
import { cutoff, dropDear, entryAt, gather, gathered, gatheredCount, startLevel } from "./level";
import { codes, cols, hashChange, rows, spots, stride, tiles } from "./padded";
import { add, size, visit } from "./tree";

/** How far above its own cost a lone node's children are looked for, and how much further each second look goes. */
const FIRST_SLACK = 128;
const MORE_SLACK = 64;
const MOST_LOOKS = 8;
/** More than any turn changes the cost by, and within 16 bits. */
const MAX_CHANGE = 10000;
/** The cost and the move of each turn of a strip that has come under the cutoff. */
const CHEAP = memory.data(8 * (2 * STRIP_COLS * STRIP_ROWS + 1), 8);

let order: usize = 0;
let blockRanks: usize = 0;
let seen: usize = 0;
let seenShift = 0;
let level: usize = 0;
let next: usize = 0;
let report: usize = 0;
let margin = 0;
let slack = 0;
/** Dividing by the stride is multiplying by this, and shifting 32 bits. */
let reciprocal: u64 = 0;

let count = 0;
let firstNode = 0;
let best = 0;
let lastCutoff = 0;
/** Tells the hashes of boards that were only offered to this level from those that were kept, which are barred for good. */
let stamp = 0;

export function openBeam(
  orderAt: usize,
  blockRanksAt: usize,
  seenAt: usize,
  seenBits: i32,
  levelAt: usize,
  nextAt: usize,
  reportAt: usize,
  roughMargin: i32,
  cutoffSlack: i32,
): void {
  order = orderAt;
  blockRanks = blockRanksAt;
  seen = seenAt;
  seenShift = 32 - seenBits;
  level = levelAt;
  next = nextAt;
  report = reportAt;
  margin = roughMargin;
  slack = cutoffSlack;
  reciprocal = ((<u64>1) << 32) / <u64>stride + 1;
  stamp = 0;
}

/** Makes the visited `node` the beam's only one. */
export function restart(node: i32, cost: i32, front: i32): void {
  memory.fill(seen, 0, 4 << (32 - seenShift));
  set(level, ENTRY_COST, cost);
  set(level, ENTRY_HASH, 1);
  set(level, ENTRY_FRONT, front);
  count = 1;
  firstNode = node;
  best = 0;
  lastCutoff = cost + FIRST_SLACK;
  reportBest();
  reportLevel();
}

function reportBest(): void {
  set(report, REPORT_BEST_NODE, firstNode + best);
  set(report, REPORT_BEST_COST, get(entryAt(level, best), ENTRY_COST));
  set(report, REPORT_BEST_FRONT, get(entryAt(level, best), ENTRY_FRONT));
}

function reportLevel(): void {
  set(report, REPORT_COUNT, count);
  set(report, REPORT_FIRST_NODE, firstNode);
  set(report, REPORT_LEVEL_ADDRESS, <i32>level);
}

/** See `Beam.advance` and `Reach` in stages.ts. */
export function advance(width: i32, levels: i32, back: i32, down: i32, right: i32): i32 {
  for (let left = levels; left > 0 && count > 0; left--) {
    // Most levels end up with about the cutoff of the last. One that comes out too thin gets a second look.
    for (let look = 0, first = lastCutoff + slack; look < MOST_LOOKS; first += MORE_SLACK << look++) {
      startLevel(next, width, first);
      const goal = expand(back, down, right);
      dropDear(false);
      if (goal >= 0) return goal;
      if (look === 0 ? 2 * gatheredCount >= width : gatheredCount > 0) break;
    }
    reportBest();
    promoteNext();
  }
  reportLevel();
  return -1;
}

function promoteNext(): void {
  const firstParent = firstNode;
  firstNode = size;
  let lowest = i32.MAX_VALUE;
  for (let index = 0; index < gatheredCount; index++) {
    const entry = entryAt(next, index);
    const hash = get(entry, ENTRY_HASH);
    const parent = get(entry, ENTRY_FRONT);
    const move = get(entry, ENTRY_MOVE);
    add(firstParent + parent, move);
    set(seen, hash >>> seenShift, hash);
    const touched = get(blockRanks, move >> 1);
    set(entry, ENTRY_FRONT, min(touched, get(level, parent * ENTRY_FIELDS + ENTRY_FRONT)));
    best = select(index, best, get(entry, ENTRY_COST) < lowest);
    lowest = min(lowest, get(entry, ENTRY_COST));
  }
  const spare = level;
  level = next;
  next = spare;
  count = gatheredCount;
  lastCutoff = max(cutoff, lowest);
}

/** Gathers the next level, or returns the node whose board is sorted. */
function expand(back: i32, down: i32, right: i32): i32 {
  const cells = rows * cols;
  stamp++;
  // The board shows the parent of the last entries, so starting there saves the walk back to the first.
  for (let index = count - 1; index >= 0; index--) {
    visit(firstNode + index);
    const entry = entryAt(level, index);
    let front = get(entry, ENTRY_FRONT);
    while (front < cells && get(tiles, get(order, front)) === get(order, front)) front++;
    if (front === cells) return firstNode + index;
    set(entry, ENTRY_FRONT, front);
    const home = get(order, front);
    const homeRow = rowOf(home);
    const homeCol = home - homeRow * stride;
    const tileRow = rowOf(get(spots, home));
    const tileCol = get(spots, home) - tileRow * stride;
    offerWithin(
      index,
      firstBlock(homeRow, tileRow, back, down),
      endBlock(homeRow, tileRow, down, rows),
      firstBlock(homeCol, tileCol, back, right),
      endBlock(homeCol, tileCol, right, cols),
    );
  }
  return -1;
}

// @inline
function rowOf(spot: i32): i32 {
  return <i32>((<u64>spot * reciprocal) >> 32);
}

/** Offers the turns of a rectangle of blocks that come under the cutoff. */
function offerWithin(parent: i32, firstRow: i32, bottom: i32, firstCol: i32, right: i32): void {
  const parentCost = get(entryAt(level, parent), ENTRY_COST);
  for (let top = firstRow; top < bottom; top += STRIP_ROWS) {
    for (let left = firstCol; left < right; left += STRIP_COLS) {
      const end = rate(
        top * stride + left,
        min(STRIP_ROWS, bottom - top),
        min(STRIP_COLS, right - left),
        parentCost,
      );
      for (let turn = CHEAP; turn < end; turn += 8)
        if (load<i32>(turn) < cutoff) offer(parent, load<i32>(turn, 4), load<i32>(turn));
    }
  }
}

/**
 * Lists in `CHEAP` the turns of a strip that come under the cutoff, and returns the list's end. Only the promising ones are
 * rated exactly. That loop has no branch to mispredict, so their lookups overlap.
 */
function rate(first: i32, height: i32, width: i32, parentCost: i32): usize {
  const rowBytes = <usize>stride;
  const corner = codes + first;
  const changes = cornerChanges;
  const room = cutoff - parentCost;
  const limit = i16x8.splat(<i16>max(-MAX_CHANGE, min(MAX_CHANGE, room + margin)));
  const inRow = ((1 << width) - 1) * 0x10001;
  lookAtStrip(corner, rowBytes, height, width);
  let end = CHEAP;
  for (let top = 0; top < height; top += 4) {
    // Bit `32 * (row >> 1) + 16 * clockwise + 8 * (row & 1) + col`, for four rows from `top` on.
    let turns = <u64>(
      (promisingTurns(corner, rowBytes, top, limit) & (inRow * select(0x101, 1, top + 1 < height)))
    );
    if (top + 2 < height) {
      const more =
        promisingTurns(corner, rowBytes, top + 2, limit) & (inRow * select(0x101, 1, top + 3 < height));
      turns |= (<u64>more) << 32;
    }
    for (; turns !== 0; turns &= turns - 1) {
      const bit = <i32>ctz(turns);
      const row = top + ((bit >> 4) & 2) + ((bit >> 3) & 1);
      const clockwise = (bit >> 4) & 1;
      const change = costChange(changes, corner, rowBytes, row, bit & 7, clockwise);
      store<i32>(end, parentCost + change);
      store<i32>(end, ((first + row * <i32>rowBytes + (bit & 7)) << 1) | clockwise, 4);
      end += (<usize>(change < room)) << 3;
    }
  }
  return end;
}

// @inline
function offer(parent: i32, move: i32, cost: i32): void {
  const hash = get(entryAt(level, parent), ENTRY_HASH) + hashChange(move);
  const known = get(seen, hash >>> seenShift);
  if (known === hash || known === (hash ^ stamp)) return;
  set(seen, hash >>> seenShift, hash ^ stamp);
  const entry = entryAt(gathered, gatheredCount);
  set(entry, ENTRY_COST, cost);
  set(entry, ENTRY_HASH, hash);
  set(entry, ENTRY_FRONT, parent);
  set(entry, ENTRY_MOVE, move);
  gather(cost);
}
