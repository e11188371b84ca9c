// For gridwright's own command. This entry may change in any release.
export { type CommandHooks, solveForCommand } from "./solve.js";
