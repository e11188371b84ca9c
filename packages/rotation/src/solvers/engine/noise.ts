import { NOISE_LENGTH } from "./layout.js";

/** Quantiles of the logistic distribution: a threshold shaken by these is a heat bath. */
export const noiseAt = (index: number): number => Math.log((index + 0.5) / (NOISE_LENGTH - 0.5 - index));
