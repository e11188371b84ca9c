import type { Board } from "./board.js";
import { colOf, rowOf } from "./moves.js";

/** Serves every solution of the contest's length. Fresh memory for each took longer than the merging. */
const sharedLinks = new Int32Array(1 << 16);

/** Merges turns of one block that nothing between them touches: opposite ones vanish, and three become one. */
export function cancelMoves({ rows, cols }: Board, moves: Uint32Array): Uint32Array {
  // Each cell has a stack of the entries that touch it, linked through `earlier`. Entry 0 is the bottom.
  const latest = new Int32Array(rows * cols);
  const needed = 4 * (moves.length + 1);
  const earlier = needed <= sharedLinks.length ? sharedLinks : new Int32Array(needed);
  const quarters = new Uint8Array(moves.length + 1);
  const corners = [0, 1, cols, cols + 1];
  for (let entry = 1; entry <= moves.length; entry++) {
    const move = moves[entry - 1];
    const at = rowOf(move) * cols + colOf(move);
    const top = latest[at];
    const turn = move & 1 ? 1 : 3;
    if (top > 0 && top === latest[at + 1] && top === latest[at + cols] && top === latest[at + cols + 1]) {
      quarters[top] = (quarters[top] + turn) & 3;
      if (quarters[top] > 0) continue;
      for (let corner = 0; corner < 4; corner++) latest[at + corners[corner]] = earlier[4 * top + corner];
      continue;
    }
    quarters[entry] = turn;
    for (let corner = 0; corner < 4; corner++) {
      earlier[4 * entry + corner] = latest[at + corners[corner]];
      latest[at + corners[corner]] = entry;
    }
  }
  const merged = new Uint32Array(moves.length);
  let count = 0;
  for (let entry = 1; entry <= moves.length; entry++) {
    if (quarters[entry] === 0) continue;
    const move = (moves[entry - 1] & ~1) | +(quarters[entry] < 3);
    merged[count++] = move;
    if (quarters[entry] === 2) merged[count++] = move;
  }
  return merged.subarray(0, count);
}
