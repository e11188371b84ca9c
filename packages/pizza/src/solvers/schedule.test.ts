// The sharing of time, on a clock that only the tasks move.
import { complete } from "@gridwright/io-core";
import { expect, it } from "vitest";
import { share } from "./schedule.js";

/** Runs tasks that each need so many milliseconds. Gives the results, and the length of each one's tries. */
function run(needs, options) {
  let now = 0;
  const tries = needs.map(() => []);
  const tasks = needs.map((need, index) => ({
    *search() {
      const attempt = tries[index].push(0) - 1;
      for (let done = 0; done < need; done++) {
        now++;
        tries[index][attempt]++;
        yield;
      }
      return "done";
    },
    unfinished: () => "unknown",
  }));
  const results = complete(
    share(
      { count: tasks.length, taskAt: (index) => tasks[index], unstarted: "unknown" },
      typeof options === "function" ? options(() => now) : options,
      { now: () => 1000 * now, spend() {} },
    ),
  );
  return { results, tries, now };
}

it("gives hard cases equal shares, and ends at the deadline", () => {
  expect(run([Infinity, Infinity, Infinity], { seconds: 3 })).toEqual({
    results: ["unknown", "unknown", "unknown"],
    tries: [[1000], [1000], [1000]],
    now: 3000,
  });
});

it("lets no hard case starve an easy one, before it or after", () => {
  const { results, now } = run([10, Infinity, 10, Infinity, 10], { seconds: 1 });
  expect(results).toEqual(["done", "unknown", "done", "unknown", "done"]);
  expect(now).toBeLessThanOrEqual(1000);
});

it("resumes an unfinished case with the time that the others left", () => {
  expect(run([3900, 10, 10, 10], { seconds: 4 })).toMatchObject({
    results: ["done", "done", "done", "done"],
    tries: [[3900], [10], [10], [10]],
  });
});

it("uses all its time before it gives up", () => {
  expect(run([Infinity, 600], { seconds: 2 })).toMatchObject({ tries: [[1400], [600]], now: 2000 });
});

it("lets no endless case starve another when the time is endless", () => {
  const { results } = run([Infinity, 2000], (now) => ({
    seconds: Infinity,
    shouldStop: () => now() > 10_000,
  }));
  expect(results).toEqual(["unknown", "done"]);
});

it("keeps only so many searches paused, and still finishes the rest", () => {
  const { results, tries } = run(new Array(100).fill(400), { seconds: 60 });
  expect(new Set(results)).toEqual(new Set(["done"]));
  expect(tries.filter(({ length }) => length === 1)).toHaveLength(32);
});

it("finishes some cases of a crowd, where equal shares would finish none", () => {
  const { results, now } = run(new Array(100).fill(20), { seconds: 0.5 });
  expect(results.filter((result) => result === "done").length).toBeGreaterThanOrEqual(24);
  expect(now).toBe(500);
});

it("has a minute by default, no limit at infinity, and starts nothing at 0", () => {
  expect(run([Infinity], {}).now).toBe(60_000);
  expect(run([70_000, 70_000], { seconds: Infinity }).results).toEqual(["done", "done"]);
  expect(run([1], { seconds: 0 })).toEqual({ results: ["unknown"], tries: [[]], now: 0 });
});

it("stops when it is asked to, and keeps what is finished", () => {
  expect(run([10, 500, 10], (now) => ({ shouldStop: () => now() >= 100 }))).toMatchObject({
    results: ["done", "unknown", "unknown"],
    now: 100,
  });
});
