import { Estimate } from "./estimate.js";
import { Features } from "./features.js";
import { Kernel } from "./kernel.js";
import { FRONT_WEIGHTS } from "./weights/front.js";
import { WHOLE_WEIGHTS } from "./weights/whole.js";

/** Where a beam may turn blocks: near its front, or on the whole board. Each has an estimate trained for it. */
export type Scope = "front" | "whole";

/** A kernel with its tables loaded. It runs one stage at a time. */
export class Engine extends Kernel {
  readonly features: Features = new Features();
  readonly estimates: Readonly<Record<Scope, Estimate>> = {
    front: new Estimate(this, this.features, FRONT_WEIGHTS),
    whole: new Estimate(this, this.features, WHOLE_WEIGHTS),
  };
  /** 256 × quantiles of the logistic distribution: a threshold shaken by these is a heat bath. */
  readonly noise: Int32Array = this.ints(1024);

  constructor() {
    super();
    for (let index = 0; index < 1024; index++)
      this.noise[index] = 256 * Math.log((index + 0.5) / (1023.5 - index));
    this.keep();
  }
}

let shared: Engine | undefined;

/** This thread's engine. It is built on first use. */
export function sharedEngine(): Engine {
  shared ??= new Engine();
  return shared;
}
