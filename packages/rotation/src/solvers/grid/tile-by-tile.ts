import { type Board, sortedBoard } from "../../model/board.js";
import { concatMoves } from "../../model/moves.js";
import { solveTiny } from "../exact/tiny-table.js";
import type { Walk } from "./engine/loops/types.js";
import { BATCH_MOVES, placeTiles, swapAt } from "./engine/loops/walk.js";
import { PaddedBoard } from "./engine/padded-board.js";
import type { Engine } from "./engine/stages.js";
import { SweepOrder } from "./engine/sweep-order.js";

/** Walks each tile home in turn, with no search. The board must have more than nine cells. */
export function solveTileByTile(engine: Engine, board: Board): Uint32Array {
  const { memory } = engine;
  memory.clear();
  const padded = new PaddedBoard(board, memory);
  const order = new SweepOrder(padded, Number.POSITIVE_INFINITY, memory);
  const moves = new Int32Array(memory.buffer, memory.reserve(8 * BATCH_MOVES), 2 * BATCH_MOVES);
  const swaps = memory.copyOf(swapsFor(board));
  return inBatches(walkOf(padded, order, moves, swaps), (walk) =>
    memory.loops.placeTiles(walk, 0, board.homes.length),
  );
}

let spareMoves: Int32Array | undefined;

/** Moves the tiles of a beam's board until the first `count` spots of its order hold their own, as those before `first` do. */
export function placeFirstTiles(
  padded: PaddedBoard,
  order: SweepOrder,
  first: number,
  count: number,
): Uint32Array {
  spareMoves ??= new Int32Array(2 * BATCH_MOVES);
  return inBatches(walkOf(padded, order, spareMoves, swapsFor(padded)), (walk) =>
    placeTiles(walk, first, count),
  );
}

function inBatches(walk: Walk, place: (walk: Walk) => number): Uint32Array {
  const batches: Uint32Array[] = [];
  for (let length = BATCH_MOVES; length >= BATCH_MOVES; ) {
    length = place(walk);
    batches.push(new Uint32Array(new Uint32Array(walk.moves.buffer, walk.moves.byteOffset, length)));
  }
  return batches.length === 1 ? batches[0] : concatMoves(...batches);
}

function walkOf(padded: PaddedBoard, order: SweepOrder, moves: Int32Array, swaps: Int32Array): Walk {
  const { rows, cols, stride, tiles, spots, moveAt } = padded;
  const { ranks, blockRanks } = order;
  return { rows, cols, stride, tiles, spots, moveAt, order: order.spots, ranks, blockRanks, swaps, moves };
}

const SWAPS = new Int32Array(swapAt(4, 8, 0));

/** The table of swaps, with those filled in that this board needs. */
export function swapsFor(board: { readonly cols: number }): Int32Array {
  const rows = board.cols >= 4 ? 2 : 4;
  const cols = 8 / rows;
  if (SWAPS[swapAt(rows, 0, 0)] > 0) return SWAPS;
  for (let cell = 0; cell < 8; cell++) {
    for (const [isVertical, other] of [(cell + 1) % cols === 0 ? 8 : cell + 1, cell + cols].entries()) {
      if (other >= 8) continue;
      const patch = sortedBoard(rows, cols);
      [patch.homes[cell], patch.homes[other]] = [other, cell];
      const moves = solveTiny(patch) as Uint32Array;
      SWAPS.set([moves.length, ...moves], swapAt(rows, cell, isVertical));
    }
  }
  return SWAPS;
}
