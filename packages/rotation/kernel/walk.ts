import { placeTiles } from "../src/solvers/grid/engine/walk";
import type { Ints, Walk } from "./portable";

const WALK = memory.data(offsetof<Walk>(), 4);

export function placeTilesAt(
  rows: i32,
  cols: i32,
  stride: i32,
  tiles: usize,
  spots: usize,
  moveAt: usize,
  order: usize,
  blockRanks: usize,
  ranks: usize,
  swaps: usize,
  moves: usize,
): i32 {
  const walk = changetype<Walk>(WALK);
  walk.rows = rows;
  walk.cols = cols;
  walk.stride = stride;
  walk.tiles = changetype<Ints>(tiles);
  walk.spots = changetype<Ints>(spots);
  walk.moveAt = changetype<Ints>(moveAt);
  walk.order = changetype<Ints>(order);
  walk.blockRanks = changetype<Ints>(blockRanks);
  walk.ranks = changetype<Ints>(ranks);
  walk.swaps = changetype<Ints>(swaps);
  walk.moves = changetype<Ints>(moves);
  return placeTiles(walk, 0, rows * cols);
}
