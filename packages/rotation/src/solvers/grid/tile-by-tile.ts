import { type Board, sortedBoard } from "../../model/board.js";
import { colOf, concatMoves, rowOf } from "../../model/moves.js";
import { solveTiny } from "../exact/tiny-table.js";
import { PaddedBoard, type PaddedMove } from "./engine/padded-board.js";
import { SweepOrder } from "./engine/sweep-order.js";

/** Walks each tile home in turn, with no search. The board must have more than nine cells. */
export function solveTileByTile(board: Board): Uint32Array {
  const padded = new PaddedBoard(board);
  const order = new SweepOrder(padded, Number.POSITIVE_INFINITY, 0);
  let moves: Uint32Array = new Uint32Array(4 * board.homes.length);
  let count = 0;
  placeTiles(padded, order, board.homes.length, (move) => {
    if (count === moves.length) moves = concatMoves(moves, moves);
    moves[count++] = padded.packed(move);
  });
  return moves.slice(0, count);
}

/** Makes moves on `padded` until the first `count` spots of `order` hold their own tiles. It cannot fail. */
export function placeTiles(
  padded: PaddedBoard,
  order: SweepOrder,
  count: number,
  onMove: (move: PaddedMove) => void,
): void {
  const { stride } = padded;
  const make = (move: PaddedMove): void => {
    padded.turn(move);
    onMove(move);
  };
  for (let front = order.front(0); front < count; front = order.front(front)) {
    const home = order.spots[front];
    for (let spot = padded.spots[home]; spot !== home; spot = padded.spots[home]) {
      const dy = padded.row(home) - padded.row(spot);
      const dx = padded.col(home) - padded.col(spot);
      const vertical = spot + Math.sign(dy) * stride;
      const horizontal = spot + Math.sign(dx);
      const mayGoAcross = dx !== 0 && order.ranks[horizontal] >= front;
      const mayGoDown = dy !== 0 && order.ranks[vertical] >= front;
      const target = mayGoDown && !(mayGoAcross && Math.abs(dx) > Math.abs(dy)) ? vertical : horizontal;
      const move = freeTurn(order, stride, front, spot, target);
      if (move !== undefined) make(move);
      else for (const step of swapMoves(padded, spot, target)) make(step);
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
): PaddedMove | undefined {
  const first = Math.min(from, to);
  const horizontal = Math.abs(from - to) === 1;
  const clockwise = +(to > from === horizontal);
  if (order.lowestRank(first) >= front) return (first << 1) | clockwise;
  const other = first - (horizontal ? stride : 1);
  return order.lowestRank(other) >= front ? (other << 1) | (clockwise ^ 1) : undefined;
}

const swaps = new Map<number, Uint32Array | undefined>();

/** Moves that swap two neighbours and restore all else, inside a 2×4 patch: the smallest where that works. */
function swapMoves(padded: PaddedBoard, one: number, other: number): PaddedMove[] {
  const [rows, cols] = padded.cols >= 4 ? [2, 4] : [4, 2];
  const first = Math.min(one, other);
  const top = Math.max(0, Math.min(padded.row(first) - rows / 2 + 1, padded.rows - rows));
  const left = Math.max(0, Math.min(padded.col(first) - cols / 2 + 1, padded.cols - cols));
  const cell = (spot: number): number => (padded.row(spot) - top) * cols + padded.col(spot) - left;
  const key = rows * 64 + cell(one) * 8 + cell(other);
  if (!swaps.has(key)) {
    const patch = sortedBoard(rows, cols);
    patch.homes[cell(one)] = cell(other);
    patch.homes[cell(other)] = cell(one);
    swaps.set(key, solveTiny(patch));
  }
  const moves: PaddedMove[] = [];
  for (const move of swaps.get(key) ?? [])
    moves.push((padded.spot(top + rowOf(move), left + colOf(move)) << 1) | (move & 1));
  return moves;
}
