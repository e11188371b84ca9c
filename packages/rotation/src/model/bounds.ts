import type { Board } from "./board.js";
import { clearMarks } from "./cell-marks.js";

/** How far the tiles are from home, summed: in columns, in rows, and as squares of the straight distance. And the most steps for one. */
export type Displacement = Readonly<Record<"across" | "down" | "squares" | "farthest", number>>;

export function displacement({ rows, cols, homes }: Board): Displacement {
  let across = 0;
  let down = 0;
  let squares = 0;
  let farthest = 0;
  for (let row = 0, cell = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++, cell++) {
      const homeRow = (homes[cell] / cols) | 0;
      const dx = homes[cell] - homeRow * cols - col;
      const dy = homeRow - row;
      across += Math.abs(dx);
      down += Math.abs(dy);
      squares += dx * dx + dy * dy;
      farthest = Math.max(farthest, Math.abs(dx) + Math.abs(dy));
    }
  }
  return { across, down, squares, farthest };
}

/** A move carries two tiles one column and two tiles one row, so Manhattan distance gives this admissible bound. */
export function distanceBound(board: Board, { across, down }: Displacement = displacement(board)): number {
  return Math.max(across, down) / 2;
}

/**
 * The distance bound, sharpened. A move carries a tile only one step. It is also three swaps, so it adds at most three
 * cycles to the permutation and always flips its parity.
 */
export function lowerBound(board: Board, measured: Displacement = displacement(board)): number {
  const { homes } = board;
  const visited = clearMarks(homes.length);
  let swaps = homes.length;
  for (let start = 0; start < homes.length; start++) {
    if (!visited[start]) swaps--;
    for (let cell = start; !visited[cell]; cell = homes[cell]) visited[cell] = 1;
  }
  const bound = Math.max(distanceBound(board, measured), measured.farthest, Math.ceil(swaps / 3));
  return bound + ((bound ^ swaps) & 1);
}
