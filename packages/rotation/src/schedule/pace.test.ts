import { expect, it } from "vitest";
import { Pace } from "./pace.js";

/** A thread that has the core for four milliseconds, and then waits as long. */
function sharedCore() {
  let work = 0;
  return {
    now: () => work + 4000 * Math.floor(work / 4000),
    spend(amount) {
      work += amount;
    },
  };
}

function workFor(time, timer) {
  let work = 0;
  for (; timer.now() < time; work += 100) timer.spend(100);
  return work;
}

it("gives short jobs equal work however the waits fall, and learns the pace from them", () => {
  const pace = new Pace(sharedCore(), {});
  const works = Array.from({ length: 2000 }, () => pace.measure(700, (timer) => workFor(700, timer)));
  expect(new Set(works)).toEqual(new Set([700]));
  expect(pace.ratio).toBeCloseTo(2, 1);
});

it("holds a long job to the real clock", () => {
  expect(new Pace(sharedCore(), {}).measure(80_000, (timer) => workFor(80_000, timer))).toBe(40_000);
});
