import { expect, it } from "vitest";
import { generate } from "../../index.js";
import { toGame } from "../../model/to-game.js";
import { workClock } from "../clock.js";
import { shortestSolutions } from "./shortest-solutions.js";

const solutionsIn = (steps) => steps.filter((step) => typeof step !== "number").map(String);

it("gives each solution once, whenever larger tables make it start again", () => {
  for (const puzzle of generate({ size: [3, 4], shuffle: true, count: 6, seed: 1 })) {
    const game = toGame(puzzle);
    // On a clock that stands still it keeps its first heuristics to the end.
    const still = { ...workClock(), now: () => 0 };
    const expected = solutionsIn([...shortestSolutions(game, still)]);
    const clock = workClock();
    const steps = [];
    // Here time passes only once it has given a solution, so it starts again after that.
    const late = { ...clock, spend: (work) => solutionsIn(steps).length > 0 && clock.spend(work) };
    for (const step of shortestSolutions(game, late)) steps.push(step);
    expect(solutionsIn(steps)).toEqual(expected);
    expect(new Set(expected).size).toBe(expected.length);
  }
});
