/** Keeps a feature that is seldom seen from leaping. */
const DAMPING = 20;

/** Weights that the Adam optimiser learns, of which all but the most useful can be dropped. */
export class Adam {
  readonly weights: Float64Array;
  private readonly momentum: Float64Array;
  private readonly variance: Float64Array;
  /** The sum of each feature's squared gradients. */
  private readonly evidence: Float64Array;
  private steps = 0;

  /** Of `count` features, only those in `learned` ever change. */
  constructor(
    count: number,
    private learned: readonly number[],
  ) {
    [this.weights, this.momentum, this.variance, this.evidence] = [0, 0, 0, 0].map(
      () => new Float64Array(count),
    );
  }

  step(gradient: Float64Array, rate: number): void {
    const { weights, momentum, variance, evidence } = this;
    const warmth = 1 - 0.99 ** ++this.steps;
    for (const feature of this.learned) {
      momentum[feature] += 0.2 * (gradient[feature] - momentum[feature]);
      variance[feature] += 0.01 * (gradient[feature] ** 2 - variance[feature]);
      evidence[feature] += gradient[feature] ** 2;
      weights[feature] -= (rate * momentum[feature]) / (Math.sqrt(variance[feature] / warmth) + DAMPING);
    }
  }

  /** Keeps the `count` features that change the most choices. The others weigh nothing from now on. */
  keep(count: number): void {
    const worth = (feature: number): number => this.weights[feature] ** 2 * this.evidence[feature];
    const ranked = [...this.learned].sort((a, b) => worth(b) - worth(a));
    for (const feature of ranked.slice(count)) this.weights[feature] = 0;
    this.learned = ranked.slice(0, count);
  }

  rounded(): Int32Array {
    return new Int32Array(this.weights.map(Math.round));
  }
}
