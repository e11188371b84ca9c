// For gridwright's own command. This entry may change in any release.
export { describeSummary } from "./check/summarize.js";
export { type CommandHooks, solveForCommand } from "./solve.js";
