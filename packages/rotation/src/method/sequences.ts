// The method's named sequences. Each is the first shortest solution of a small patch, so it is the same on every run.

import type { SequenceName } from "../model/explanation.js";
import { colOf, type PackedMove, packMove, rowOf } from "../model/moves.js";
import type { Puzzle, Target } from "../model/puzzle.js";
import { mapMove, TRANSPOSE } from "../model/symmetry.js";
import { toGame } from "../model/to-game.js";
import { workClock } from "../solvers/clock.js";
import { shortestSolutions } from "../solvers/exhaustive.js";

export interface Sequence {
  readonly name: SequenceName;
  /** The size of the patch that its moves stay in. They count from the patch's top-left cell. */
  readonly rows: number;
  readonly cols: number;
  readonly moves: readonly PackedMove[];
}

function find(name: SequenceName, patch: Puzzle, target?: Target): Sequence {
  for (const news of shortestSolutions(toGame(patch, target), workClock()))
    if (typeof news !== "number") return { name, rows: patch.rows, cols: patch.cols, moves: [...news] };
  throw new Error(`there is no sequence for ${name}`);
}

/** The same sequence, mirrored in the diagonal. Rows become columns, and each turn goes the other way. */
const transposed = ({ rows, cols, moves }: Sequence, name: SequenceName): Sequence => ({
  name,
  rows: cols,
  cols: rows,
  moves: moves.map((move) => mapMove(rows - 2, cols - 2, TRANSPOSE, move)),
});

function once(make: () => Sequence): () => Sequence {
  let made: Sequence | undefined;
  return () => {
    made ??= make();
    return made;
  };
}

/** Lifts the last tile of a row from just below its home, and leaves the tile before it at home. */
export const rowEnd: () => Sequence = once(() =>
  find("Row end", { rows: 3, cols: 2, tiles: [1, 3, 4, 2, 5, 6] }, [1, 2, null, null, null, null]),
);

export const columnEnd = (): Sequence => transposed(rowEnd(), "Column end");

/** Exchanges the two tiles at the bottom of its patch's last block, and changes nothing else. */
const swap = once(() => find("Swap", { rows: 3, cols: 3, tiles: [1, 2, 3, 4, 5, 6, 7, 9, 8] }));

/** The same on two rows, but it leaves the last block turned by half. To undo that too would take eleven moves. */
const longSwap = once(() => find("Long swap", { rows: 2, cols: 4, tiles: [1, 2, 8, 7, 5, 6, 3, 4] }));

/** The swap that fits a board of more than six cells. With two columns, it exchanges the last block's two tiles on the right. */
export function swapFor(rows: number, cols: number): Sequence {
  if (cols === 2) return transposed(longSwap(), "Long swap");
  return rows === 2 ? longSwap() : swap();
}

/** A sequence's moves on the patch whose top-left cell is at `row` and `col`. */
export const movesAt = ({ moves }: Sequence, row: number, col: number): PackedMove[] =>
  moves.map((move) => packMove(row + rowOf(move), col + colOf(move), move & 1));
