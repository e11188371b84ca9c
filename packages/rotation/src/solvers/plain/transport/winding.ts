import type { Board } from "../../../model/board.js";
import { type PackedMove, packMove, undone } from "../../../model/moves.js";

/**
 * For each block, by its top-left cell: twice the times that the tiles' ways home wind round it anticlockwise.
 * Half of each tile goes down first, and half across first.
 *
 * A block's turns add up to the winding of the ways that the tiles really take. So on straight ways a board needs
 * the sum of this field in moves, however near home its tiles are.
 */
export function windings({ rows, cols, homes }: Board): Int32Array {
  const field = new Int32Array(homes.length);
  for (let row = 0, cell = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++, cell++) {
      const homeCol = homes[cell] % cols;
      field[cell]++;
      field[row * cols + homeCol]++;
      field[homes[cell] - homeCol + col]--;
      field[homes[cell]]--;
    }
  }
  // A row has as many tiles as homes, so the running sum is 0 at the end of each.
  for (let cell = 0, sum = 0; cell < field.length; cell++) {
    sum += field[cell];
    field[cell] = cell < cols ? sum : sum + field[cell - cols];
  }
  return field;
}

/** The turns that a board needs for its winding alone. */
export function totalWinding(board: Board): number {
  const field = windings(board);
  let sum = 0;
  for (let cell = 0; cell < field.length; cell++) sum += Math.abs(field[cell]) >> 1;
  return sum;
}

/** The least of `sign × field` over each block and its eight neighbours. Off the board it counts as 0. */
function eroded(field: Int32Array, sign: number, cols: number): Int32Array {
  const least = (values: Int32Array, step: number): Int32Array =>
    values.map((value, at) => Math.min(value, values[at - step] ?? 0, values[at + step] ?? 0));
  return least(
    least(
      field.map((value) => sign * value),
      1,
    ),
    cols,
  );
}

/**
 * Moves that carry one tile round each region that the others wind round. That takes a move for each step of the
 * region's edge, and saves one for each block inside. It stops soon after `maxMoves`.
 *
 * A carried tile leaves its own line as it was, and shifts the line beside it back by one. So it goes one cell
 * inside the edge, where the shift is needed.
 */
export function unwind(board: Board, leastGain: number, maxMoves: number): PackedMove[] {
  const { cols } = board;
  const all = windings(board);
  const moves: PackedMove[] = [];
  for (const sign of [1, -1]) {
    const field = eroded(all, sign, cols);
    let region = [...field.keys()];
    // The level at which the top side of each block was last walked.
    const walked = new Int32Array(field.length);
    for (let level = 2; region.length > 0 && moves.length < maxMoves; level += 2) {
      const isInside = (block: number): boolean => field[block] >= level;
      region = region.filter(isInside);
      for (const block of region) {
        if (walked[block] === level || isInside(block - cols)) continue;
        const { turns, area } = walkRound(block, cols, isInside, (top) => {
          walked[top] = level;
        });
        if (Math.abs(area) < leastGain * turns.length) continue;
        for (const move of sign > 0 ? turns : undone(Uint32Array.from(turns))) moves.push(move);
      }
    }
  }
  return moves;
}

/** The turns of the blocks outside a region that take a tile clockwise round it, from the top side of `first`, and the area inside. */
function walkRound(
  first: number,
  cols: number,
  isInside: (block: number) => boolean,
  onTopSide: (block: number) => void,
): { turns: PackedMove[]; area: number } {
  // The way along a block's top, right, bottom and left side. The last row and column hold no block, and no winding.
  const ahead = [1, cols, -1, -cols];
  const turns: PackedMove[] = [];
  let block = first;
  let side = 0;
  let area = 0;
  do {
    const left = (side + 3) % 4;
    const outside = block + ahead[left];
    const row = Math.floor(outside / cols);
    turns.push(packMove(row, outside - row * cols, 0));
    if (side === 0) onTopSide(block);
    if (side === 0) area -= row + 1;
    if (side === 2) area += row;
    const next = block + ahead[side];
    if (!isInside(next)) side = (side + 1) % 4;
    else if (isInside(next + ahead[left])) {
      block = next + ahead[left];
      side = left;
    } else block = next;
  } while (block !== first || side !== 0);
  return { turns, area };
}
