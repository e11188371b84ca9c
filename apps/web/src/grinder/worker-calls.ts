import { type Answer, generate, type Puzzle, problem } from "@gridwright/grinder";
import { type CommonCalls, fileCalls } from "../model/common-calls.js";
import type { Level } from "./rules.js";

export const calls: CommonCalls<Puzzle, Answer, Level> = {
  ...fileCalls(problem),
  deal: ({ rows, cols }, seed) => ({ puzzle: generate({ size: [rows, cols], kind: "feasible", seed })[0] }),
};
