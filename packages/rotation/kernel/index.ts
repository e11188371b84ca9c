// The solver's hot loops, in AssemblyScript. src/engine/memory.ts describes these exports, and hands out the memory.
export { openAnnealer, sweep } from "./annealer";
export { advance, openBeam, restart } from "./beam";
export { measureCirculation } from "./circulation";
export { openEstimate } from "./estimate";
export { openGrid } from "./grid";
export { extend, openTrail, retreat, visit } from "./trail";

export function firstFreeByte(): usize {
  return __heap_base;
}
