// What the solvers of several folders use.
export { Incumbent } from "./incumbent.js";
export { type PatchSolver, shortenByPatches } from "./patches.js";
export { Shortlist } from "./shortlist.js";
