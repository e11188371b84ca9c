import { afterMoves, type Board, sortedBoard } from "./board.js";
import { allMoves } from "./moves.js";

/** Every board of more cells than this can be sorted. */
const MAX_RESTRICTED_CELLS = 6;

/** By shape, every arrangement that moves can reach. There are at most 120. */
const reachable = new Map<string, Set<string>>();

/** Every board of a tiny shape that moves can sort, the nearest to sorted first. */
export function reachableBoards(rows: number, cols: number): Board[] {
  const boards = [sortedBoard(rows, cols)];
  const seen = new Set([boards[0].homes.join()]);
  for (const board of boards) {
    for (const move of allMoves(rows, cols)) {
      const next = afterMoves(board, [move]);
      if (seen.size < seen.add(next.homes.join()).size) boards.push(next);
    }
  }
  return boards;
}

/** Whether moves can sort the board. It uses none of the solver's tables, so that it can judge them. */
export function isReachable({ rows, cols, homes }: Board): boolean {
  if (homes.length > MAX_RESTRICTED_CELLS) return true;
  const shape = `${rows}×${cols}`;
  const boards =
    reachable.get(shape) ?? new Set(reachableBoards(rows, cols).map((board) => board.homes.join()));
  reachable.set(shape, boards);
  return boards.has(homes.join());
}
