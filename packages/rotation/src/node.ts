// `solveAll` uses threads wherever there is Node, from this entry as from the main one.
export type { Progress } from "./schedule/batch.js";
export { type SolveAllOptions, solveAll } from "./solve.js";
