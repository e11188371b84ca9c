import { afterEach, expect, it, vi } from "vitest";
import { WallClock } from "./index.js";

afterEach(() => vi.restoreAllMocks());

/** The microseconds that a clock shows after each step, which is the milliseconds that pass and the work reported. */
function readings(steps) {
  let real = 5;
  vi.spyOn(performance, "now").mockImplementation(() => real);
  const clock = new WallClock();
  const start = clock.now();
  return steps.map(([passed, work]) => {
    real += passed;
    clock.spend(work);
    return Math.round(clock.now() - start);
  });
}

it("shows real time while that moves, whatever work is reported", () => {
  expect(
    readings([
      [1, 0],
      [2, 1e9],
      [0, 0],
    ]),
  ).toEqual([1000, 3000, 3000]);
});

it("lets a coarse clock rest between its ticks", () => {
  expect(
    readings([
      [0, 20_000],
      [0, 20_000],
      [40, 20_000],
      [0, 20_000],
    ]),
  ).toEqual([0, 0, 40_000, 40_000]);
});

it("goes by the work once the clock has stopped, and by real time when that moves again", () => {
  expect(
    readings([
      [0, 150_000],
      [0, 100_000],
      [300, 0],
    ]),
  ).toEqual([100_000, 200_000, 300_000]);
});
