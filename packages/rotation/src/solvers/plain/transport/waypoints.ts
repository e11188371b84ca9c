import type { Random } from "@gridwright/io-core";
import type { Board } from "../../../model/board.js";

// Each of these gives the board with every misplaced tile's home replaced by a waypoint. The waypoints are the
// cells of the misplaced tiles again, so the tiles that are home stay out of it.

const misplacedCells = ({ homes }: Board): number[] =>
  [...homes.keys()].filter((cell) => homes[cell] !== cell);

/** Waypoints anywhere. Both legs are then like a shuffle, whatever the board was. */
export function anywhere(board: Board, random: Random): Board {
  const cells = misplacedCells(board);
  const homes = board.homes.slice();
  for (const [index, other] of random.permutation(cells.length).entries()) homes[cells[index]] = cells[other];
  return { rows: board.rows, cols: board.cols, homes };
}

/** Waypoints near a random point of each tile's own way home. Neighbours then differ, for hardly any detour. */
export function onTheWay(board: Board, random: Random): Board {
  const { rows, cols } = board;
  const rowOf = (cell: number): number => Math.floor(cell / cols);
  const cells = misplacedCells(board);
  const points = cells.map((cell) => {
    const home = board.homes[cell];
    const share = random.fraction();
    const between = (from: number, to: number): number => from + share * (to - from);
    return { cell, y: between(rowOf(cell), rowOf(home)), x: between(cell % cols, home % cols) };
  });
  points.sort((a, b) => a.y - b.y);
  const dealt = points.map((point, index) => ({ ...point, y: rowOf(cells[index]) }));
  dealt.sort((a, b) => a.y - b.y || a.x - b.x);
  const homes = board.homes.slice();
  for (const [index, { cell }] of dealt.entries()) homes[cell] = cells[index];
  return { rows, cols, homes };
}
