// Every bound that a user sees, against distances from a breadth-first search that shares no code with the package.
import { describe, expect, it } from "vitest";
import { lowerBound, solve, summarize } from "../index.js";
import { boardsNear, gameOf } from "../testing/naive-twiddle.js";

/** What `check` knows with no search: the bound of an answer, and the bound that scores go by. */
const boundsOf = (puzzle, target) => [
  lowerBound(puzzle, { target }),
  summarize([puzzle], [0], undefined, { target }).bound,
];

// Beside each type are the sums of those two bounds, so that a bound that has grown weaker fails too.
describe.each([
  ["2x4n2", 6398, 5651],
  ["4x4n2", 4261, 4179],
  ["3x3n2o", 5184, 4623],
  ["4x3n2r", 4631, 4631],
  ["3x5n2ro", 4127, 4127],
  ["4x4n3r", 3649, 3649],
  ["5x5n3o", 4024, 4024],
  ["5x4n4", 3047, 3047],
  ["7x6n6", 2954, 2954],
])("%s", (type, ...floors) => {
  const boardsFrom = (goal) => [...boardsNear(goal, 1500).values()];

  it("has no bound above the distance, and none below its floor", () => {
    const sums = [0, 0];
    for (const { puzzle, distance } of boardsFrom(gameOf(type))) {
      for (const [index, bound] of boundsOf(puzzle).entries()) {
        expect(bound).toBeLessThanOrEqual(distance);
        sums[index] += bound;
      }
    }
    for (const [index, floor] of floors.entries()) expect(sums[index]).toBeGreaterThanOrEqual(floor);
  });

  it("has no bound above the distance to a target", () => {
    const game = gameOf(type);
    const target = game.tiles.map((_, cell) => game.tiles[(11 * cell + 3) % game.tiles.length]);
    for (const { puzzle, distance } of boardsFrom({ ...game, tiles: target }))
      expect(Math.max(...boundsOf(puzzle, target))).toBeLessThanOrEqual(distance);
  });

  it("claims no more than the distance wherever its search is stopped", () => {
    for (const { puzzle, distance } of boardsFrom(gameOf(type)).filter((_, index) => index % 150 === 149)) {
      for (const most of [0, 3, 30]) {
        let polls = 0;
        const { moves, lowerBound, shortest } = solve(puzzle, {
          effort: 5,
          optimal: true,
          shouldStop: () => ++polls > most,
        });
        expect([lowerBound <= distance, shortest && moves.length > distance]).toEqual([true, false]);
      }
    }
  });
});
