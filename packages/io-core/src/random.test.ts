import { expect, it } from "vitest";
import { InputError, Random } from "./index.js";

it("shuffles evenly, and repeats for a seed", () => {
  const random = new Random(1);
  const counts = new Map();
  for (let draw = 0; draw < 6000; draw++) {
    const key = random.permutation(3).join("");
    counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  expect(counts.size).toBe(6);
  for (const count of counts.values()) expect(Math.abs(count - 1000)).toBeLessThan(120);
  expect(new Random(5).permutation(20)).toEqual(new Random(5).permutation(20));
  expect(new Random(5).permutation(20)).not.toEqual(new Random(5, 1).permutation(20));
});

it("follows its definition, on which all generated data rests", () => {
  const wrap = (value) => BigInt.asUintN(32, value);
  const finalize = (value) => {
    const once = wrap((value ^ (value >> 16n)) * 0x85ebca6bn);
    const twice = wrap((once ^ (once >> 13n)) * 0xc2b2ae35n);
    return twice ^ (twice >> 16n);
  };
  for (const [seed, stream] of [
    [0, 0],
    [7, 3],
    [2 ** 32 - 1, 1],
  ]) {
    const start = finalize(wrap(finalize(BigInt(seed)) + BigInt(stream) * 0x632be5abn));
    const random = new Random(seed, stream);
    for (let draw = 1n; draw < 9n; draw++)
      expect(random.fraction()).toBe(Number(finalize(wrap(start + draw * 0x9e3779b9n))) / 2 ** 32);
  }
});

it("draws both ends of a range, and nothing past them", () => {
  const random = new Random(2);
  const drawn = (draw) => [...new Set(Array.from({ length: 200 }, draw))].sort();
  expect(drawn(() => random.between(3, 6))).toEqual([3, 4, 5, 6]);
  expect(drawn(() => random.pick("abc"))).toEqual(["a", "b", "c"]);
});

it.each([-1, 0.5, 2 ** 32])("refuses the seed %d", (seed) => {
  expect(() => new Random(seed)).toThrow(InputError);
});
