// The census's loops over the rows of one section. Their arrays go by address.
import { bitCount, byteAt, type Int, intAt, setInt } from "../machine/access.js";

/**
 * Adds to the rows at `into` the boards that one move takes to those at `from`. `middle` and `last` have the ranks that it gives
 * those groups, and `map` is the `BitMap` that takes the first group's ranks back.
 */
export function pull(
  into: Int,
  from: Int,
  map: Int,
  middle: Int,
  middleOrders: Int,
  last: Int,
  lastOrders: Int,
): void {
  let row = into;
  for (let middleRank = 0; middleRank < middleOrders; middleRank++) {
    const rows = from + 4 * lastOrders * byteAt(middle + middleRank);
    for (let lastRank = 0; lastRank < lastOrders; lastRank++, row += 4) {
      const bits = intAt(rows + 4 * byteAt(last + lastRank));
      const low = intAt(map + 4 * (bits & 255));
      const mid = intAt(map + 4 * (256 + ((bits >> 8) & 255)));
      const high = intAt(map + 4 * (512 + (bits >> 16)));
      setInt(row, intAt(row) | low | mid | high);
    }
  }
}

/** Drops from the rows at `next` the boards that have been `seen`, adds the rest there, and returns how many those are. */
export function keepFresh(next: Int, seen: Int, rows: Int): Int {
  let count = 0;
  for (let at = 0; at < 4 * rows; at += 4) {
    const fresh = intAt(next + at) & ~intAt(seen + at);
    setInt(next + at, fresh);
    setInt(seen + at, intAt(seen + at) | fresh);
    count += bitCount(fresh);
  }
  return count;
}
