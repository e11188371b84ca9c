import { stepsBelow } from "@gridwright/io-core";
import { expect, it } from "vitest";
import { shrink } from "./shrink.js";

const range = (length) => Array.from({ length }, (_, index) => index);

/** Cases are numbers here. `fails` gives true, or the index of the case to blame. */
async function shrunk(puzzles, fails, mostRuns = 500) {
  let runs = 0;
  const faultOf = (file) => {
    const result = fails(file);
    if (result === false || result === -1) return undefined;
    return { puzzles: file, isSlow: false, culprit: result === true ? undefined : result };
  };
  const best = await shrink(faultOf(puzzles), {
    attempt: async (file) => {
      runs++;
      return faultOf(file);
    },
    smaller: (value) => stepsBelow(value, 0),
    hasTime: () => runs < mostRuns,
  });
  return { puzzles: best.puzzles, runs };
}

it("goes straight to the case that the verdict blames", async () => {
  const { puzzles, runs } = await shrunk(range(100_000), (file) => file.indexOf(64));
  expect(puzzles).toEqual([64]);
  expect(runs).toBeLessThan(10);
});

it("finds the case that crashes, and the least one like it", async () => {
  const file = range(5000).map((index) => (index === 3333 ? 90_000 : 1));
  expect((await shrunk(file, (cases) => cases.some((value) => value > 1000))).puzzles).toEqual([1001]);
});

it("keeps two cases far apart that fail only together", async () => {
  const fails = (file) => file.includes(20) && file.includes(900);
  expect((await shrunk(range(1000), fails)).puzzles).toEqual([20, 900]);
});

it("keeps as many cases as it takes, and no more", async () => {
  const { puzzles, runs } = await shrunk(Array(100_000).fill(0), (file) => file.length > 65_535);
  expect(puzzles).toHaveLength(65_536);
  expect(runs).toBeLessThan(60);
});

it("stops with a file that fails when its time is up", async () => {
  const { puzzles, runs } = await shrunk(range(1000), (file) => file.includes(777), 3);
  expect(runs).toBe(3);
  expect(puzzles).toContain(777);
});
