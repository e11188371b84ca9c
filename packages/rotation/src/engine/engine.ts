import type { Board } from "../rules/board.js";
import { Estimate } from "./estimate.js";
import { Features } from "./features.js";
import { Kernel } from "./memory.js";
import { BROAD_WEIGHTS } from "./weights/broad.js";
import { THIN_WEIGHTS } from "./weights/thin.js";

/** On a thin board only the long way counts, so it has an estimate of its own. */
export type Build = "broad" | "thin";
export const MAX_THIN_SIDE = 3;

/** A kernel with its tables loaded. It runs one stage at a time. */
export class Engine extends Kernel {
  readonly features: Features = new Features();
  readonly estimates: Readonly<Record<Build, Estimate>> = {
    broad: new Estimate(this, this.features, BROAD_WEIGHTS),
    thin: new Estimate(this, this.features, THIN_WEIGHTS),
  };
  /** 256 × quantiles of the logistic distribution: a threshold shaken by these is a heat bath. */
  readonly noise: Int32Array = this.ints(1024);

  constructor() {
    super();
    for (let index = 0; index < 1024; index++)
      this.noise[index] = 256 * Math.log((index + 0.5) / (1023.5 - index));
    this.keep();
  }

  estimateFor({ rows, cols }: Board): Estimate {
    return this.estimates[Math.min(rows, cols) <= MAX_THIN_SIDE ? "thin" : "broad"];
  }
}

let shared: Engine | undefined;

/** This thread's engine. It is built on first use. */
export function sharedEngine(): Engine {
  shared ??= new Engine();
  return shared;
}
