/** What training has learned. */
export interface Weights {
  /** By `FEATURE_OF_CODE`. */
  readonly tiles: readonly number[];
  /** The windows' features. Each weight also holds for the feature's mirrored and turned copies. */
  readonly symmetric: Sparse;
  /** What a beam that keeps to its front adds to those. It knows which way it sweeps, so these have no copies. */
  readonly sweeping: Sparse;
}

/**
 * Some features with their weights: how far each feature is past the last, and one printable character for each weight.
 * That compresses well, which the one-file solver needs.
 */
export interface Sparse {
  readonly gaps: readonly number[];
  readonly weights: string;
}

/** The code of the character for a weight of 0. */
const ZERO = 80;
/** The largest weight either way whose character is printable. */
const MOST = 46;

/** Leaves out the zeros, and cuts the other weights to ±46. */
export function toSparse(all: Int32Array): Sparse {
  const features: number[] = [];
  for (let feature = 0; feature < all.length; feature++) if (all[feature] !== 0) features.push(feature);
  const characterOf = (feature: number): string =>
    String.fromCharCode(ZERO + Math.max(-MOST, Math.min(MOST, all[feature])));
  return {
    gaps: features.map((feature, index) => feature - (features[index - 1] ?? 0)),
    weights: features.map(characterOf).join(""),
  };
}

export function forEachWeight(
  { gaps, weights }: Sparse,
  use: (feature: number, weight: number) => void,
): void {
  for (let index = 0, feature = 0; index < gaps.length; index++) {
    feature += gaps[index];
    use(feature, weights.charCodeAt(index) - ZERO);
  }
}
