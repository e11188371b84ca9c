// The contest's game. `plain-solver.ts` is its solver, which makes attempts (`attempt.ts`) and improves on the best.
export { gridCost } from "./cost.js";
export { plainSolver, searchPlain } from "./plain-solver.js";
export { singleAttemptSolver } from "./single-attempt-solver.js";
export { swapNeighbours } from "./tile-by-tile.js";
