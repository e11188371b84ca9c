// The tile-by-tile solver's inner loops. Moves are packed as `row << 9 | col << 1 | clockwise`.
import { greater, lesser } from "./numbers.js";
import type { Int, Walk } from "./types.js";

/** `placeTiles` stops once it has made this many moves. One more tile never takes as many again. */
export const BATCH_MOVES = 1 << 16;
/** `swaps` has this many entries for each swap: the number of its moves, and then those. */
export const SWAP_FIELDS = 16;

/**
 * Walks tiles home, from rank `first` on, until the first `count` spots of the order hold their own, or a batch of moves is full. It cannot fail.
 * Returns the number of moves.
 */
export function placeTiles(walk: Walk, first: Int, count: Int): Int {
  let length = 0;
  for (let front = first; front < count && length < BATCH_MOVES; front++) {
    const home = walk.order[front];
    for (let spot = walk.spots[home]; spot !== home; spot = walk.spots[home]) {
      const dy = rowOf(walk, home) - rowOf(walk, spot);
      const dx = colOf(walk, home) - colOf(walk, spot);
      const before = length;
      length = carry(walk, front, spot, dx, 0, length);
      length = carry(walk, front, walk.spots[home], dy, 1, length);
      if (length > before) continue;
      if (dy !== 0 && walk.ranks[spot + (dy < 0 ? -walk.stride : walk.stride)] >= front)
        length = swap(walk, dy < 0 ? spot - walk.stride : spot, 1, length);
      else length = swap(walk, dx < 0 ? spot - 1 : spot, 0, length);
    }
  }
  return length;
}

// @inline
function rowOf(walk: Walk, spot: Int): Int {
  return walk.moveAt[spot] >> 9;
}

// @inline
function colOf(walk: Walk, spot: Int): Int {
  return (walk.moveAt[spot] >> 1) & 255;
}

// @inline
function put(walk: Walk, spot: Int, tile: Int): void {
  walk.tiles[spot] = tile;
  walk.spots[tile] = spot;
}

/**
 * Carries a tile straight on, by `distance` or until the blocks beside its way hold a placed tile or the wall. Such turns leave
 * its own line as it was, and shift the line beside it back by one. Directions are a coin toss, so they are found with no branch.
 */
// @inline
function carry(walk: Walk, front: Int, from: Int, distance: Int, isVertical: Int, start: Int): Int {
  const tiles = walk.tiles;
  const spots = walk.spots;
  const blockRanks = walk.blockRanks;
  const moves = walk.moves;
  const ahead = isVertical ? walk.stride : 1;
  const side = isVertical ? 1 : walk.stride;
  const backwards = distance >> 31;
  const step = ahead * (backwards | 1);
  const first = from + (step & backwards);
  const otherSide = (blockRanks[first] - front) >> 31;
  const block = first - (side & otherSide);
  if (distance === 0 || blockRanks[block] < front) return start;
  const aside = side * (otherSide | 1);
  const moveStep = (backwards | 1) * (isVertical ? 1 << 9 : 1 << 1);
  const tile = tiles[from];
  // The free blocks of a line lie in one run, so only its far end needs a look.
  let end = from + distance * ahead;
  while (blockRanks[block + end - step - from] < front) end -= step;
  let at = from;
  let length = start;
  let move = walk.moveAt[block] | ((~backwards ^ isVertical ^ otherSide) & 1);
  put(walk, from, tiles[from + aside]);
  do {
    moves[length++] = move;
    move += moveStep;
    const shifted = tiles[at + aside + step];
    tiles[at + aside] = shifted;
    spots[shifted] = at + aside;
    at += step;
  } while (at !== end);
  put(walk, at + aside, tiles[at]);
  put(walk, at, tile);
  return length;
}

/** Where `swaps` has the swap of a cell with the one right of it or below it, in a patch of `rows` rows. */
export function swapAt(rows: Int, cell: Int, isVertical: Int): Int {
  return SWAP_FIELDS * (8 * (rows - 2) + 2 * cell + isVertical);
}

function clamp(value: Int, most: Int): Int {
  return greater(0, lesser(most, value));
}

/** Swaps a tile with the one right of it or below it, and restores all else, inside a 2×4 patch: the smallest where that works. */
function swap(walk: Walk, spot: Int, isVertical: Int, start: Int): Int {
  const rows = walk.cols >= 4 ? 2 : 4;
  const cols = 6 - rows;
  const top = clamp(rowOf(walk, spot) - (rows >> 1) + 1, walk.rows - rows);
  const left = clamp(colOf(walk, spot) - (cols >> 1) + 1, walk.cols - cols);
  const entry = swapAt(rows, (rowOf(walk, spot) - top) * cols + colOf(walk, spot) - left, isVertical);
  const length = walk.swaps[entry];
  for (let index = 0; index < length; index++)
    walk.moves[start + index] = walk.swaps[entry + 1 + index] + ((top << 9) | (left << 1));
  const other = spot + (isVertical ? walk.stride : 1);
  const tile = walk.tiles[spot];
  put(walk, spot, walk.tiles[other]);
  put(walk, other, tile);
  return start + length;
}
