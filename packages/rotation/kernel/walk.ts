import { placeTiles } from "../src/solvers/engine/loops/walk";
import type { Ints, Walk } from "./types";

const WALK = memory.data(offsetof<Walk>(), 4);

export function placeTilesAt(
  rows: i32,
  cols: i32,
  stride: i32,
  tiles: Ints,
  spots: Ints,
  moveAt: Ints,
  order: Ints,
  blockRanks: Ints,
  ranks: Ints,
  swaps: Ints,
  moves: Ints,
  first: i32,
  count: i32,
): i32 {
  const walk = changetype<Walk>(WALK);
  walk.rows = rows;
  walk.cols = cols;
  walk.stride = stride;
  walk.tiles = tiles;
  walk.spots = spots;
  walk.moveAt = moveAt;
  walk.order = order;
  walk.blockRanks = blockRanks;
  walk.ranks = ranks;
  walk.swaps = swaps;
  walk.moves = moves;
  return placeTiles(walk, first, count);
}
