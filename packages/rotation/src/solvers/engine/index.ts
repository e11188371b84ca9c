// The inner loops of the plain solver. `stages.ts` declares what an engine does, and `wasm/` and `js/` each have one.
export { CodedBoard } from "./coded-board.js";
export { engineSlowness, kernelFault, withEngine } from "./engine.js";
export { MAX_DEPTH } from "./layout.js";
export type { Scope } from "./learned-heuristic.js";
export type { Walk } from "./loops/types.js";
export { BATCH_MOVES, placeTiles, swapAt } from "./loops/walk.js";
export { PaddedBoard } from "./padded-board.js";
export { type Beam, type Engine, MAX_NODES, MAX_WIDTH, type Reach } from "./stages.js";
export { SweepOrder } from "./sweep-order.js";
export { TUNING } from "./tuning.js";
