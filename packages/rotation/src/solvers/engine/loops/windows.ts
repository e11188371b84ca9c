// Builds the table of what each window costs. A window's index is its four buckets as digits: a and b above, c and d below.
import { BUCKETS, DIRECTIONS, FIRST_BY_BUCKETS, FIRST_BY_DIRECTIONS, PAIRS } from "../layout.js";
import { greater, lesser } from "./numbers.js";
import type { Bytes, Int, Ints } from "./types.js";

/** A window costs the weights of its six pairs, its directions and its buckets. */
export function fillWindowCosts(weights: Ints, directionOf: Ints, costs: Bytes): void {
  for (let top = 0; top < PAIRS; top++) fillBelow(top, weights, directionOf, costs);
}

/** The windows whose upper pair is `top`. */
function fillBelow(top: Int, weights: Ints, directionOf: Ints, costs: Bytes): void {
  const a = (top / BUCKETS) | 0;
  const b = top % BUCKETS;
  for (let c = 0, window = top * PAIRS; c < BUCKETS; c++) {
    const three = weights[top] + weights[PAIRS + a * BUCKETS + c] + weights[2 * PAIRS + b * BUCKETS + c];
    const directions =
      ((directionOf[a] * DIRECTIONS + directionOf[b]) * DIRECTIONS + directionOf[c]) * DIRECTIONS;
    for (let d = 0; d < BUCKETS; d++, window++) {
      const withLast =
        weights[c * BUCKETS + d] + weights[PAIRS + b * BUCKETS + d] + weights[3 * PAIRS + a * BUCKETS + d];
      const whole =
        weights[FIRST_BY_DIRECTIONS + directions + directionOf[d]] + weights[FIRST_BY_BUCKETS + window];
      costs[window] = toByte(three + withLast + whole);
    }
  }
}

// @inline
export function toByte(value: Int): Int {
  return greater(-127, lesser(127, value));
}
