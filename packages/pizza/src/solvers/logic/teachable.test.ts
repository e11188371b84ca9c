import { describe, expect, it } from "vitest";
import { explain, generate } from "../../index.js";

const stepsOf = (options) => generate(options).flatMap((puzzle) => explain(puzzle).steps);
const searches = (steps) => steps.filter(({ text }) => /every way/.test(text));
const longestTry = (steps) => Math.max(...steps.map(({ trial = [] }) => trial.length));

describe.each([
  [{ difficulty: ["beginner", "hard"], sides: [3, 4], seed: 4711 }, []],
  [{ difficulty: "hard", size: 4, count: 8, seed: 1 }, []],
  [{ difficulty: "hard", size: 4, count: 60, seed: 2 }, ["long"]],
  [{ difficulty: "hard", size: 5, count: 8, seed: 3 }, ["long"]],
])("the puzzles of %j", (options, tags) => {
  it("are explained by reasoning throughout, in tries that a pupil can follow", { tags }, () => {
    const steps = stepsOf(options);
    expect(searches(steps)).toEqual([]);
    expect(longestTry(steps)).toBeGreaterThan(2);
    expect(longestTry(steps)).toBeLessThanOrEqual(25);
  });
});
