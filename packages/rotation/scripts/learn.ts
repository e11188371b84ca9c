// At each level of a beam, one node is the ancestor of the solution. The weights are fitted so that a softmax over
// the level's costs picks that node. A state that only looks good fills the beam, loses, and is marked up.
import { Random } from "@gridwright/io-core";
import {
  DIRECTION_OF_BUCKET,
  FEATURE_OF_CODE,
  imageOf,
  offsetOf,
  pairFeature,
  SYMMETRIES,
} from "../src/solvers/engine/features.js";
import type { Shape } from "../src/solvers/engine/heuristics.js";
import {
  BUCKETS,
  DIRECTIONS,
  FIRST_BY_BUCKETS,
  FIRST_BY_DIRECTIONS,
  WALL_BUCKET,
  WINDOW_FEATURES,
  WINDOWS,
} from "../src/solvers/engine/layout.js";
import { KernelEngine } from "../src/solvers/engine/wasm/kernel-engine.js";
import { toSparse, type Weights } from "../src/solvers/engine/weights/weights.js";
import { Adam } from "./adam.js";
import { PARTS, play, SCALE, Tally } from "./self-play.js";

const LEVELS_PER_STEP = 8000;
const LEARNING_RATE = 0.025 * SCALE;
/** Every feature learns for this share of the steps. Then only so many stay, for the weights to fit the one-file solver. */
const OPEN_SHARE = 0.5;
const KEPT = { broad: { symmetric: 3600, sweeping: 2800 }, thin: { symmetric: 1600, sweeping: 1200 } };

/** Tiles that are in place must cost nothing, so they have no feature. */
const isInPlace = (bucket: number): boolean => bucket === WALL_BUCKET || bucket === WALL_BUCKET >> 1;

function forEachFeature(window: number, use: (feature: number) => void): void {
  const buckets = [0, 0, 0, 0];
  for (let corner = 3, rest = window; corner >= 0; corner--, rest = Math.floor(rest / BUCKETS))
    buckets[corner] = rest % BUCKETS;
  if (buckets.every(isInPlace)) return;
  let directions = 0;
  for (let corner = 0; corner < 4; corner++) {
    directions = directions * DIRECTIONS + DIRECTION_OF_BUCKET[buckets[corner]];
    for (let other = 0; other < corner; other++) {
      if (!isInPlace(buckets[corner]) || !isInPlace(buckets[other]))
        use(pairFeature(corner, buckets[corner], other, buckets[other]));
    }
  }
  use(FIRST_BY_DIRECTIONS + directions);
  use(FIRST_BY_BUCKETS + window);
}

/** For each feature, the first of its mirrored and turned copies. That one stands for all. */
const FIRST_COPY = Int32Array.from({ length: WINDOW_FEATURES }, (_, feature) => {
  let first = feature;
  for (let symmetry = 1; symmetry < SYMMETRIES; symmetry++)
    first = Math.min(first, imageOf(feature, symmetry));
  return first;
});
const ALL_FEATURES = [...FIRST_COPY.keys()];
const TILE_FEATURES = [...new Set(FEATURE_OF_CODE)];

/** What the tallied windows ask of each feature, which counts as `standIn(feature)`. */
function windowGradient({ windows }: Tally, standIn: (feature: number) => number): Float64Array {
  const gradient = new Float64Array(WINDOW_FEATURES);
  for (let window = 0; window < WINDOWS; window++) {
    if (windows[window] === 0) continue;
    forEachFeature(window, (feature) => {
      gradient[standIn(feature)] += windows[window];
    });
  }
  return gradient;
}

function tileGradient({ tiles }: Tally): Float64Array {
  const gradient = new Float64Array(TILE_FEATURES.length);
  for (const [code, amount] of tiles.entries()) gradient[FEATURE_OF_CODE[code]] += amount;
  return gradient;
}

/**
 * Learns one set of weights from nothing, by self-play. The same arguments give the same weights. The symmetric part comes first,
 * and then the sweeping part, each in `steps`. Learned together, the symmetric part serves whole boards less well.
 */
export function learn(
  shape: Shape,
  steps: number,
  seed: number,
  onStep?: (step: number, moves: number, cells: number) => void,
): Weights {
  const random = new Random(seed);
  const engine = new KernelEngine();
  const tiles = new Adam(TILE_FEATURES.length, TILE_FEATURES.filter(Boolean));
  for (const [code, feature] of FEATURE_OF_CODE.entries())
    if (feature > 0) tiles.weights[feature] = 0.7 * SCALE * Math.hypot(...offsetOf(code)) ** 1.6;
  const parts = {
    symmetric: new Adam(
      WINDOW_FEATURES,
      ALL_FEATURES.filter((feature) => FIRST_COPY[feature] === feature),
    ),
    sweeping: new Adam(WINDOW_FEATURES, ALL_FEATURES),
  };
  const rounded = (): Weights => ({
    tiles: [...tiles.rounded()],
    symmetric: toSparse(parts.symmetric.rounded()),
    sweeping: toSparse(parts.sweeping.rounded()),
  });

  for (const [index, part] of PARTS.entries()) {
    for (let step = 1; step <= steps; step++) {
      if (step === Math.ceil(OPEN_SHARE * steps)) parts[part].keep(KEPT[shape][part]);
      const weights = rounded();
      engine.memory.clear();
      for (const heuristic of Object.values(engine.heuristics.all[shape])) heuristic.load(weights);
      const tally = new Tally();
      let moves = 0;
      let cells = 0;
      while (moves < LEVELS_PER_STEP) {
        const game = play(engine, shape, part, random, tally);
        moves += game.moves;
        cells += game.cells;
      }
      const rate = LEARNING_RATE * (1 - (step - 1) / steps);
      if (part === "symmetric") tiles.step(tileGradient(tally), rate);
      parts[part].step(
        windowGradient(tally, (feature) => (part === "symmetric" ? FIRST_COPY[feature] : feature)),
        rate,
      );
      onStep?.(index * steps + step, moves, cells);
    }
  }
  return rounded();
}
