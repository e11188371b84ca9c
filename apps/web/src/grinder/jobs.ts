import { generate, type Puzzle } from "@gridwright/grinder";
import type { Deal } from "../model/rules.js";
import type { Level } from "./rules.js";

export const deal = ({ level: { rows, cols }, seed }: { level: Level; seed: number }): Deal<Puzzle> => ({
  puzzle: generate({ size: [rows, cols], kind: "feasible", seed })[0],
});
