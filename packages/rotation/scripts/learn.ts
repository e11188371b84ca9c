// At each level of a beam, one node is the ancestor of the solution. The weights are fitted so that a softmax over
// the level's costs picks that node. A state that only looks good fills the beam, loses, and is marked up.
import { Random } from "@gridwright/io-core";
import { offsetCode } from "../src/solvers/grid/engine/coded-board.js";
import {
  CORNER_PAIRS,
  type Features,
  imagesOfWindow,
  numberedFeatures,
  pairKey,
} from "../src/solvers/grid/engine/features.js";
import type { Shape } from "../src/solvers/grid/engine/heuristics.js";
import { KernelEngine } from "../src/solvers/grid/engine/kernel-engine.js";
import { BUCKETS } from "../src/solvers/grid/engine/layout.js";
import type { Weights } from "../src/solvers/grid/engine/learned-heuristic.js";
import { play, SCALE, Tally } from "./self-play.js";

const LEVELS_PER_STEP = 8000;
const LEARNING_RATE = 0.025 * SCALE;
/** Keeps a feature that is seldom seen from leaping. */
const DAMPING = 20;
/** Every window learns a weight of its own for this share of the steps. Then only those that matter most stay. */
const OPEN_SHARE = 0.5;
const KEPT_WINDOWS = { broad: 2500, thin: 700 };
const LEAST_IMAGE = Int32Array.from({ length: BUCKETS ** 4 }, (_, window) =>
  Math.min(...imagesOfWindow(window)),
);

/** Adam, over the shared features and then one for each window. Only a window's least image is used. */
class Learner {
  private readonly weights: Float64Array;
  private readonly momentum: Float64Array;
  private readonly variance: Float64Array;
  private readonly evidence: Float64Array;
  private windows: number[];

  constructor(private readonly features: Features) {
    const length = features.count + BUCKETS ** 4;
    [this.weights, this.momentum, this.variance, this.evidence] = [0, 0, 0, 0].map(
      () => new Float64Array(length),
    );
    // A window of tiles that are all in place has no feature, and must go on costing nothing.
    this.windows = [...LEAST_IMAGE.keys()].filter(
      (window) => LEAST_IMAGE[window] === window && features.ofWindow(...bucketsOf(window)) > 0,
    );
    for (let dx = 1; dx < 8; dx++) {
      for (let dy = 0; dy <= dx; dy++)
        this.weights[features.ofTile[offsetCode(dx, dy)]] = 0.7 * SCALE * Math.hypot(dx, dy) ** 1.6;
    }
  }

  private gradientOf(tally: Tally): Float64Array {
    const { features } = this;
    const gradient = new Float64Array(this.weights.length);
    for (const [code, amount] of tally.tiles.entries()) gradient[features.ofTile[code]] += amount;
    for (let window = 0; window < tally.windows.length; window++) {
      const amount = tally.windows[window];
      if (amount === 0) continue;
      const buckets = bucketsOf(window);
      for (const [a, b] of CORNER_PAIRS)
        gradient[features.ofPair[pairKey(a, buckets[a], b, buckets[b])]] += amount;
      gradient[features.ofWindow(...buckets)] += amount;
      gradient[features.count + LEAST_IMAGE[window]] += amount;
    }
    return gradient;
  }

  learn(tally: Tally, step: number, rate: number): void {
    const { features, weights, momentum, variance } = this;
    const gradient = this.gradientOf(tally);
    const warmth = 1 - 0.99 ** step;
    const update = (feature: number): void => {
      momentum[feature] += 0.2 * (gradient[feature] - momentum[feature]);
      variance[feature] += 0.01 * (gradient[feature] ** 2 - variance[feature]);
      this.evidence[feature] += gradient[feature] ** 2;
      weights[feature] -= (rate * momentum[feature]) / (Math.sqrt(variance[feature] / warmth) + DAMPING);
    };
    for (let feature = 1; feature < features.count; feature++) update(feature);
    for (const window of this.windows) update(features.count + window);
  }

  keepWindows(count: number): void {
    const worth = (window: number): number =>
      this.weights[this.features.count + window] ** 2 * this.evidence[this.features.count + window];
    this.windows = this.windows
      .sort((a, b) => worth(b) - worth(a))
      .slice(0, count)
      .sort((a, b) => a - b);
  }

  rounded(): Weights {
    const { count } = this.features;
    const windows: number[] = [];
    let last = 0;
    for (const window of this.windows) {
      const weight = Math.round(this.weights[count + window]);
      if (weight === 0) continue;
      windows.push(window - last, weight);
      last = window;
    }
    return {
      shared: Array.from(this.weights.subarray(0, count), (weight) => Math.round(weight) + 0),
      windows,
    };
  }
}

function bucketsOf(window: number): [number, number, number, number] {
  const digit = (place: number): number => Math.floor(window / BUCKETS ** place) % BUCKETS;
  return [digit(3), digit(2), digit(1), digit(0)];
}

/** Learns one set of weights from nothing, by self-play. The same arguments give the same weights. */
export function learn(
  shape: Shape,
  steps: number,
  seed: number,
  onStep?: (step: number, moves: number, cells: number) => void,
): Weights {
  const random = new Random(seed);
  const engine = new KernelEngine();
  const learner = new Learner(numberedFeatures());
  for (let step = 1; step <= steps; step++) {
    if (step === Math.ceil(OPEN_SHARE * steps)) learner.keepWindows(KEPT_WINDOWS[shape]);
    engine.heuristics.byShape[shape].load(learner.rounded());
    const tally = new Tally();
    let [moves, cells] = [0, 0];
    while (moves < LEVELS_PER_STEP) {
      const game = play(engine, shape, random, tally);
      moves += game.moves;
      cells += game.cells;
    }
    learner.learn(tally, step, LEARNING_RATE * (1 - (step - 1) / steps));
    onStep?.(step, moves, cells);
  }
  return learner.rounded();
}
