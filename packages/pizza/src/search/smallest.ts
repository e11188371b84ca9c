import { FALSE } from "../sat/propagator.js";
import type { Search } from "../sat/solver.js";
import type { Model } from "./model.js";

/**
 * The smallest board of a model, which is used up. Any board is found first, in whatever order is quickest.
 * Then each cell in turn tries the pieces smaller than its own, and is fixed.
 */
export function* smallestBoard(model: Model): Search<number[] | undefined> {
  const { solver } = model;
  if (!(yield* solver.solve())) return undefined;
  let pieces = model.pieces();
  for (let cell = 0; cell < model.cells; cell++) {
    for (let piece = 0; piece < pieces[cell]; piece++) {
      const literal = model.piece(cell, piece);
      solver.backtrack(0);
      if (solver.values[literal] !== FALSE && (yield* solver.solve([literal]))) pieces = model.pieces();
    }
    solver.addClause([model.piece(cell, pieces[cell])]);
  }
  return pieces;
}

/** Whether the model, which is used up, has a board other than this one. */
export function* hasRival(model: Model, pieces: readonly number[]): Search<boolean> {
  model.solver.addClause(pieces.map((piece, cell) => model.piece(cell, piece) ^ 1));
  return yield* model.solver.solve();
}
