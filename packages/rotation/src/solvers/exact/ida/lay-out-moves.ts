import { type Game, turnOf } from "../../../model/game.js";
import type { BufferPlan } from "./buffer-plan.js";
import * as at from "./layout.js";

/** Puts a record for each move into a search's buffer, and returns where they are. `tiles` is where the board's tiles are. */
export function layOutMoves(plan: BufferPlan, { rows, cols, facings }: Game, tiles: number): number {
  const blocks = (rows - 1) * (cols - 1);
  const lists = Array.from({ length: blocks }, (_, block) => overlapsOf(block, rows - 1, cols - 1));
  let list = plan.add(Int32Array.from(lists.flat()));
  const records = new Int32Array((2 * blocks * at.MOVE_BYTES) / 4);
  for (let block = 0; block < blocks; block++) {
    const corner = tiles + 4 * (block + Math.floor(block / (cols - 1)));
    const anticlockwise = [corner, corner + 4 * cols, corner + 4 * cols + 4, corner + 4];
    const listEnd = list + 4 * lists[block].length;
    for (const move of [2 * block, 2 * block + 1]) {
      const record = (at.MOVE_BYTES * move) / 4;
      records.set(move & 1 ? [...anticlockwise].reverse() : anticlockwise, record + at.RING / 4);
      records[record + at.TURN / 4] = facings ? turnOf(move) : 0;
      records[record + at.OVERLAPS / 4] = list;
      records[record + at.OVERLAPS_END / 4] = listEnd;
    }
    list = listEnd;
  }
  return plan.add(records);
}

/** In a grid of blocks, the moves that share a cell with one: each word's number, and then the word. */
function overlapsOf(block: number, rows: number, cols: number): number[] {
  const row = Math.floor(block / cols);
  const col = block % cols;
  const list: number[] = [];
  for (let nearRow = Math.max(0, row - 1); nearRow <= Math.min(rows - 1, row + 1); nearRow++) {
    for (let nearCol = Math.max(0, col - 1); nearCol <= Math.min(cols - 1, col + 1); nearCol++) {
      const move = 2 * (nearRow * cols + nearCol);
      if (list[list.length - 2] !== move >> 5) list.push(move >> 5, 0);
      list[list.length - 1] |= 3 << move;
    }
  }
  return list;
}
