import type { Pausable } from "../pausable.js";
import { FALSE } from "../sat/propagator.js";
import type { Encoding } from "./encoding.js";

/**
 * The smallest board of an encoding, which is used up. Any board is found first, in whatever order is quickest.
 * Then each cell in turn tries the pieces smaller than its own, and is fixed.
 */
export function* smallestBoard(encoding: Encoding): Pausable<number[] | undefined> {
  const { solver } = encoding;
  if (!(yield* solver.solve())) return undefined;
  let pieces = encoding.pieces();
  for (let cell = 0; cell < encoding.cells; cell++) {
    for (let piece = 0; piece < pieces[cell]; piece++) {
      const literal = encoding.piece(cell, piece);
      solver.backtrack(0);
      if (solver.values[literal] !== FALSE && (yield* solver.solve([literal]))) pieces = encoding.pieces();
    }
    solver.addClause([encoding.piece(cell, pieces[cell])]);
  }
  return pieces;
}

/** Whether the encoding, which is used up, has a board other than this one. */
export function* hasRival(encoding: Encoding, pieces: readonly number[]): Pausable<boolean> {
  encoding.solver.addClause(pieces.map((piece, cell) => encoding.piece(cell, piece) ^ 1));
  return yield* encoding.solver.solve();
}
