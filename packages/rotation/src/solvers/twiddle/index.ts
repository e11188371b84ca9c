// Twiddle's other modes: larger blocks, facings, equal tiles, and clockwise turns only.
export { asPlainSolver } from "./as-plain.js";
export { asPlainThenGroupSolver } from "./as-plain-then-group.js";
export { clockwiseOnly } from "./clockwise.js";
export { groupSolver } from "./group/group-solver.js";
export { lightFirst } from "./light/light-first.js";
export { withProofs } from "./with-proofs.js";
export { helpersInvert, solvableOnly } from "./wrappers.js";
