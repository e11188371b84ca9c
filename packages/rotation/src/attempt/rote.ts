import { Grid, type GridMove } from "../engine/grid.js";
import { SweepOrder } from "../engine/sweep-order.js";
import { solveTiny } from "../exact/tiny-table.js";
import { type Board, concatMoves, sortedBoard } from "../rules/board.js";
import { colOf, rowOf } from "../rules/moves.js";

/** Walks each tile home in turn, with no search. The board must have more than nine cells. */
export function solveTileByTile(board: Board): Uint32Array {
  const grid = new Grid(board);
  const order = new SweepOrder(grid, Number.POSITIVE_INFINITY, 0);
  let moves: Uint32Array = new Uint32Array(4 * board.homes.length);
  let count = 0;
  placeTiles(grid, order, board.homes.length, (move) => {
    if (count === moves.length) moves = concatMoves(moves, moves);
    moves[count++] = grid.packed(move);
  });
  return moves.slice(0, count);
}

/** Makes moves on `grid` until the first `count` places of `order` hold their own tiles. It cannot fail. */
export function placeTiles(
  grid: Grid,
  order: SweepOrder,
  count: number,
  onMove: (move: GridMove) => void,
): void {
  const { stride } = grid;
  const make = (move: GridMove): void => {
    grid.turn(move);
    onMove(move);
  };
  for (let front = order.front(0); front < count; front = order.front(front)) {
    const home = order.spots[front];
    for (let spot = grid.spots[home]; spot !== home; spot = grid.spots[home]) {
      const dy = grid.row(home) - grid.row(spot);
      const dx = grid.col(home) - grid.col(spot);
      const vertical = spot + Math.sign(dy) * stride;
      const horizontal = spot + Math.sign(dx);
      const mayGoAcross = dx !== 0 && order.places[horizontal] >= front;
      const mayGoDown = dy !== 0 && order.places[vertical] >= front;
      const target = mayGoDown && !(mayGoAcross && Math.abs(dx) > Math.abs(dy)) ? vertical : horizontal;
      const move = freeTurn(order, stride, front, spot, target);
      if (move !== undefined) make(move);
      else for (const step of swapMoves(grid, spot, target)) make(step);
    }
  }
}

/** A turn that takes a tile to the next spot and leaves the placed tiles alone, if there is one. */
function freeTurn(
  order: SweepOrder,
  stride: number,
  front: number,
  from: number,
  to: number,
): GridMove | undefined {
  const first = Math.min(from, to);
  const horizontal = Math.abs(from - to) === 1;
  const clockwise = +(to > from === horizontal);
  if (order.firstPlace(first) >= front) return (first << 1) | clockwise;
  const other = first - (horizontal ? stride : 1);
  return order.firstPlace(other) >= front ? (other << 1) | (clockwise ^ 1) : undefined;
}

const swaps = new Map<number, Uint32Array | undefined>();

/** Moves that swap two neighbours and restore all else, inside a 2×4 patch: the smallest where that works. */
function swapMoves(grid: Grid, one: number, other: number): GridMove[] {
  const [rows, cols] = grid.cols >= 4 ? [2, 4] : [4, 2];
  const first = Math.min(one, other);
  const top = Math.max(0, Math.min(grid.row(first) - rows / 2 + 1, grid.rows - rows));
  const left = Math.max(0, Math.min(grid.col(first) - cols / 2 + 1, grid.cols - cols));
  const cell = (spot: number): number => (grid.row(spot) - top) * cols + grid.col(spot) - left;
  const key = rows * 64 + cell(one) * 8 + cell(other);
  if (!swaps.has(key)) {
    const patch = sortedBoard(rows, cols);
    patch.homes[cell(one)] = cell(other);
    patch.homes[cell(other)] = cell(one);
    swaps.set(key, solveTiny(patch));
  }
  const moves: GridMove[] = [];
  for (const move of swaps.get(key) ?? [])
    moves.push((grid.spot(top + rowOf(move), left + colOf(move)) << 1) | (move & 1));
  return moves;
}
