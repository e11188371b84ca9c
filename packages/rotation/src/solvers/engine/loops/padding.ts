// Fills the arrays of `PaddedBoard`, `CodedBoard` and `SweepOrder`, which say what each one holds.
import { CODE_AT_HOME, CODE_ROW, MAX_OFFSET } from "../layout.js";
import { greater, lesser } from "./numbers.js";
import type { Bytes, Int, Ints } from "./types.js";

export function padTiles(
  rows: Int,
  cols: Int,
  stride: Int,
  homes: Ints,
  tiles: Ints,
  spots: Ints,
  moveAt: Ints,
): void {
  for (let row = 0, cell = 0; row < rows; row++) {
    for (let col = 0, spot = (row + 1) * stride + 1; col < cols; col++, spot++) {
      const home = homes[cell++];
      const tile = home + ((home / cols) | 0) * (stride - cols) + stride + 1;
      moveAt[spot] = (row << 9) | (col << 1);
      tiles[spot] = tile;
      spots[tile] = spot;
    }
  }
}

// @inline
function clip(offset: Int): Int {
  return greater(-MAX_OFFSET, lesser(MAX_OFFSET, offset));
}

/** `noDifference` is the index in `codeByDifference` for a tile that is home. */
export function encodeWays(
  rows: Int,
  cols: Int,
  stride: Int,
  tiles: Ints,
  codes: Bytes,
  codeByDifference: Bytes,
  noDifference: Int,
): void {
  for (let dy = 1 - rows; dy < rows; dy++) {
    const middle = noDifference + dy * stride;
    const code = CODE_AT_HOME + clip(dy) * CODE_ROW;
    for (let dx = 1 - cols; dx < cols; dx++) codeByDifference[middle + dx] = code + clip(dx);
  }
  for (let row = 1; row <= rows; row++) {
    for (let spot = row * stride + 1, end = spot + cols; spot < end; spot++)
      codes[spot] = codeByDifference[noDifference + tiles[spot] - spot];
  }
}

export function orderSpots(
  rows: Int,
  cols: Int,
  stride: Int,
  bands: Int,
  order: Ints,
  ranks: Ints,
  blockRanks: Ints,
): void {
  const isWide = cols >= rows;
  const short = isWide ? rows : cols;
  const long = isWide ? cols : rows;
  const along = isWide ? 1 : stride;
  const across = isWide ? stride : 1;
  for (let band = 0, rank = 0; band < bands; band++) {
    const first = ((band * short) / bands) | 0;
    const end = (((band + 1) * short) / bands) | 0;
    for (let step = 0; step < long; step++) {
      for (let line = first; line < end; line++) {
        const spot = stride + 1 + step * along + line * across;
        order[rank] = spot;
        ranks[spot] = rank++;
      }
    }
  }
  // The order runs right and down, so a block's top-left spot comes first.
  for (let row = 1; row < rows; row++) {
    for (let spot = row * stride + 1, end = spot + cols - 1; spot < end; spot++)
      blockRanks[spot] = ranks[spot];
  }
}
