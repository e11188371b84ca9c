// The blocks that a beam turns, along one axis, counted from 1: those near the front's spot and the tile that it waits for. If the
// two are far apart, only those near the tile. More would tempt a narrow beam with gains that bring the end no nearer.
import { greater, lesser } from "./numbers.js";
import type { Int } from "./types.js";

// @inline
export function firstBlock(home: Int, tile: Int, back: Int, ahead: Int): Int {
  return greater(greater(1, tile - ahead), lesser(tile - 1, home - back));
}

// @inline
export function endBlock(home: Int, tile: Int, ahead: Int, side: Int): Int {
  return lesser(lesser(side, tile + ahead), greater(tile + 1, home + ahead));
}
