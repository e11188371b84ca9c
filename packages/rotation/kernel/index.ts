// The solver's hot loops, in AssemblyScript. scripts/build-kernel.mjs declares these exports for src/engine/.
export { openAnnealer, sweep } from "./annealer";
export { advance, openBeam, restart } from "./beam";
export { measureCirculation } from "./circulation";
export { openEstimate } from "./estimate";
export { openGrid } from "./grid";
export { extend, openTrail, retreat, visit } from "./trail";

export function firstFreeByte(): usize {
  return __heap_base;
}
