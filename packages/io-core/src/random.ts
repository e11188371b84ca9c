import { requireInteger } from "./input-error.js";

/** Seeded random numbers (a Weyl sequence through MurmurHash3's finalizer), the same on every machine. */
export class Random {
  private state: number;

  /** Generators with one seed and different streams are independent. */
  constructor(seed: number, stream = 0) {
    requireInteger("a seed", seed, 0, 2 ** 32 - 1);
    this.state = mix(mix(seed) + Math.imul(stream, 0x632be5ab));
  }

  /** 32 random bits, as a signed integer. */
  bits(): number {
    this.state = (this.state + 0x9e3779b9) | 0;
    return mix(this.state);
  }

  /** From 0 up to, but not including, 1. */
  fraction(): number {
    return (this.bits() >>> 0) / 2 ** 32;
  }

  /** A whole number from `low` to `high`, both included. */
  between(low: number, high: number): number {
    return low + Math.floor(this.fraction() * (high - low + 1));
  }

  /** One of `items`, which must not be empty. */
  pick<T>(items: ArrayLike<T>): T {
    return items[this.between(0, items.length - 1)];
  }

  /** The numbers from 0 to `length - 1` in random order. */
  permutation(length: number): number[] {
    const items: number[] = [];
    for (let item = 0; item < length; item++) items.push(item);
    for (let last = length - 1; last > 0; last--) {
      const other = this.between(0, last);
      [items[last], items[other]] = [items[other], items[last]];
    }
    return items;
  }
}

function mix(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}
