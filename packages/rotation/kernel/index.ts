// The solver's hot loops, in AssemblyScript. scripts/build-kernel.mjs declares these exports for src/solvers/engine/.
export { encodeWays, fillWindowCosts, orderSpots, padTiles } from "../src/solvers/engine/loops/all";
export { freeze, openAnnealer, sweep } from "./annealer";
export { advance, openBeam, restart } from "./beam";
export { measureCirculation } from "./circulation";
export { openHeuristic } from "./heuristic";
export { openPadded } from "./padded";
export { extend, openTree, retreat, visit, writePath } from "./tree";

export function firstFreeByte(): usize {
  return __heap_base;
}
export { placeTilesAt } from "./walk";
