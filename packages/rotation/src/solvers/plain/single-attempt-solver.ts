import type { Random } from "@gridwright/io-core";
import type { Board } from "../../model/board.js";
import { lowerBound } from "../../model/bounds.js";
import type { Clock } from "../clock.js";
import { engineSlowness, kernelFault, withEngine } from "../engine/index.js";
import type { Outcome, Solver } from "../solver.js";
import { attempt } from "./attempt.js";
import { displacementOf, gridCost } from "./cost.js";

/** More time than this for one attempt gains little, in microseconds. */
const MAX_ATTEMPT_TIME = 1e6;

export function attemptWithBound(board: Board, time: number, clock: Clock, random: Random): Outcome {
  const { moves, isTileByTile } = attempt(board, time, clock, random);
  return { moves, isTileByTile, lowerBound: lowerBound(board, displacementOf(board)) };
}

/** One attempt at a plain board of more than nine cells. The other solvers of this folder build on it. */
export const singleAttemptSolver: Solver = {
  costOf: gridCost,
  solve: ({ game, time }, clock, random) =>
    attemptWithBound(game, Math.min(MAX_ATTEMPT_TIME, time), clock, random),
  prepare(game) {
    // A heuristic fills its tables when it is first asked for.
    withEngine(({ heuristics }) => {
      heuristics.of(game, "front");
      heuristics.of(game, "whole");
    });
  },
  slowness: engineSlowness,
  whySlow() {
    const fault = kernelFault();
    return fault && `WebAssembly cannot start, so the search is several times slower: ${fault}`;
  },
};
