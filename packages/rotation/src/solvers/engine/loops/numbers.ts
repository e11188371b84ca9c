// In AssemblyScript, `Math.min` and `Math.max` go through floating point.
import type { Int } from "./types.js";

// @inline
export function lesser(one: Int, other: Int): Int {
  return one < other ? one : other;
}

// @inline
export function greater(one: Int, other: Int): Int {
  return one > other ? one : other;
}
