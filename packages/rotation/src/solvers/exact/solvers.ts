// The games that are so small that their shortest solution is simply looked up.
import { isSolved, play } from "../../model/game.js";
import type { Cost, Solver } from "../solver.js";
import { solveTiny } from "./tiny-table.js";

const FREE: Cost = { fallback: 0, hurried: 0, quick: 0, noEffort: 0, perEffort: 0, weight: 0, moves: 0 };

/** For plain boards of up to nine cells. */
export const tableSolver: Solver = {
  costOf: () => FREE,
  solve({ game }) {
    const moves = solveTiny(game);
    return moves ? { moves, lowerBound: moves.length } : { status: "impossible" };
  },
};

/** For a board that is one block, and can be solved. */
export const oneBlockSolver: Solver = {
  costOf: () => FREE,
  solve({ game }) {
    const turns = [[], [1], game.clockwise ? [1, 1, 1] : [0]].find((tried) =>
      isSolved(play(game, tried)),
    ) ?? [1, 1];
    return { moves: Uint32Array.from(turns), lowerBound: turns.length };
  },
};
