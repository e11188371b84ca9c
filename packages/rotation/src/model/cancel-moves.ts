import type { Board } from "./board.js";
import { colOf, type PackedMove, rowOf } from "./moves.js";

/** An entry starts with the four entries before it on its block's cells. Its move comes next. */
const MOVE = 4;
/** Where an entry has its clockwise quarter turns. */
const QUARTERS = 5;
/** The length of an entry. */
const FIELDS = 6;
/** Serves every solution of the contest's length. Fresh memory for each took longer than the merging. */
const sharedRoom = new Int32Array(1 << 16);

/** Joins `parts`, and merges turns of one block that nothing between them touches: opposite ones vanish, and three become one. */
export function cancelMoves({ cols, homes }: Board, ...parts: ArrayLike<PackedMove>[]): Uint32Array {
  // Each cell has a stack of the entries that touch it. The tops come first, and 0 is the bottom.
  const cells = homes.length;
  const needed = parts.reduce((sum, part) => sum + FIELDS * part.length, cells);
  const room = needed <= sharedRoom.length ? sharedRoom.fill(0, 0, cells) : new Int32Array(needed);
  let end = cells;
  let count = 0;
  for (const moves of parts) {
    for (let index = 0; index < moves.length; index++) {
      const move = moves[index];
      const at = rowOf(move) * cols + colOf(move);
      const below = at + cols;
      const top = room[at];
      const turn = 3 - 2 * (move & 1);
      if (((top ^ room[at + 1]) | (top ^ room[below]) | (top ^ room[below + 1])) !== 0 || top === 0) {
        room[end] = top;
        room[end + 1] = room[at + 1];
        room[end + 2] = room[below];
        room[end + 3] = room[below + 1];
        room[end + MOVE] = move & ~1;
        room[end + QUARTERS] = turn;
        room[at] = room[at + 1] = room[below] = room[below + 1] = end;
        end += FIELDS;
        count++;
        continue;
      }
      const quarters = (room[top + QUARTERS] + turn) & 3;
      room[top + QUARTERS] = quarters;
      count += quarters === 2 ? 1 : -1;
      if (quarters > 0) continue;
      room[at] = room[top];
      room[at + 1] = room[top + 1];
      room[below] = room[top + 2];
      room[below + 1] = room[top + 3];
    }
  }
  const merged = new Uint32Array(count);
  for (let entry = cells, at = 0; entry < end; entry += FIELDS) {
    const quarters = room[entry + QUARTERS];
    if (quarters === 2) merged[at++] = room[entry + MOVE] | 1;
    if (quarters > 0) merged[at++] = room[entry + MOVE] | ((quarters - 3) >>> 31);
  }
  return merged;
}
