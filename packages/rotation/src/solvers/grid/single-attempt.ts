import { lowerBound } from "../../model/bounds.js";
import type { Solver } from "../solver.js";
import { attempt } from "./attempt.js";
import { gridCost } from "./cost.js";
import { engineSlowness, kernelFault, withEngine } from "./engine/engine.js";

/** More time than this for one attempt gains little, in microseconds. */
const MAX_ATTEMPT_TIME = 1e6;

/** One attempt at a plain board of more than nine cells. The other solvers of this folder build on it. */
export const singleAttemptSolver: Solver = {
  costOf: gridCost,
  solve: ({ game, time }, clock, random) => ({
    ...attempt(game, Math.min(MAX_ATTEMPT_TIME, time), clock, random),
    lowerBound: lowerBound(game),
  }),
  prepare: (game) => void withEngine((engine) => engine.heuristics.of(game)),
  slowness: engineSlowness,
  whySlow() {
    const fault = kernelFault();
    return fault && `WebAssembly cannot start, so the search is several times slower: ${fault}`;
  },
};
