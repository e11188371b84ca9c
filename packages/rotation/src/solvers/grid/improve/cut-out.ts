import type { Board } from "../../../model/board.js";
import { colOf, rowOf } from "../../../model/moves.js";

interface Patch {
  readonly top: number;
  readonly left: number;
  readonly rows: number;
  readonly cols: number;
}

/** Reorders the moves from `start` on into three runs, of which the middle one lies inside the patch and has up to `room` moves. */
export function cutOut(
  board: Board,
  moves: Uint32Array,
  patch: Patch,
  start: number,
  room: number,
): Record<"before" | "inside" | "after", number[]> {
  const [BEFORE, INSIDE, AFTER] = [0, 1, 2];
  const runs: number[][] = [[], [], []];
  // A move cannot join an earlier run than the last move on any of its cells.
  const lastRun = new Uint8Array(board.homes.length);
  for (let index = start; index < moves.length; index++) {
    const move = moves[index];
    const at = rowOf(move) * board.cols + colOf(move);
    const below = at + board.cols;
    const row = rowOf(move) - patch.top;
    const col = colOf(move) - patch.left;
    const fits =
      row >= 0 && row < patch.rows - 1 && col >= 0 && col < patch.cols - 1 && runs[INSIDE].length < room;
    const earliest = Math.max(lastRun[at], lastRun[at + 1], lastRun[below], lastRun[below + 1]);
    const run = fits ? Math.max(INSIDE, earliest) : earliest === BEFORE ? BEFORE : AFTER;
    runs[run].push(move);
    lastRun[at] = lastRun[at + 1] = lastRun[below] = lastRun[below + 1] = run;
  }
  return { before: runs[BEFORE], inside: runs[INSIDE], after: runs[AFTER] };
}
