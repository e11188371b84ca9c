import type { Board } from "../rules/board.js";
import { Estimate } from "./estimate.js";
import { Features } from "./features.js";
import type { Allocator } from "./memory.js";
import { BROAD_WEIGHTS } from "./weights/broad.js";
import { THIN_WEIGHTS } from "./weights/thin.js";

/** On a thin board only the long way counts, so it has an estimate of its own. */
export type Build = "broad" | "thin";
export const MAX_THIN_SIDE = 3;

/** The estimate for each build of board. Its tables are filled when it is first asked for. */
export class Estimates {
  readonly features: Features = new Features();
  readonly byBuild: Readonly<Record<Build, Estimate>>;

  constructor(memory: Allocator) {
    this.byBuild = { broad: new Estimate(memory, this.features), thin: new Estimate(memory, this.features) };
  }

  of({ rows, cols }: Board): Estimate {
    const isThin = Math.min(rows, cols) <= MAX_THIN_SIDE;
    const estimate = this.byBuild[isThin ? "thin" : "broad"];
    if (!estimate.isLoaded) estimate.load(isThin ? THIN_WEIGHTS : BROAD_WEIGHTS);
    return estimate;
  }
}
