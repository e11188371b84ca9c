// For gridwright's own command and playground. This entry may change in any release.
export { describeSummary } from "./check/summarize.js";
export { requireExplainable } from "./explain.js";
export { reduced, rejoin } from "./model/rejoin.js";
export { inShort } from "./render/explanation.js";
export { type CommandHooks, solveForCommand } from "./solve.js";
