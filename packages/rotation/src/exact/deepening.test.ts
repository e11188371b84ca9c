import { describe, expect, it } from "vitest";
import { workClock } from "../clock.js";
import { toBoard } from "../puzzle.js";
import { afterMoves, sortedBoard } from "../rules/board.js";
import { lowerBound } from "../rules/bounds.js";
import { MoveList } from "../rules/moves.js";
import { layers, sorts } from "../testing/naive.js";
import { BoundedSearch } from "./deepening.js";
import { patternDatabase } from "./pattern-database.js";

describe.each([
  [2, 5, 10, true],
  [5, 2, 8, true],
  [3, 4, 6, true],
  [4, 3, 5, true],
  [4, 4, 4, true],
  [7, 7, 3, false],
  [19, 3, 3, false],
])("on %i×%i up to distance %i", (rows, cols, maxDistance, withDatabase) => {
  it("finds a solution at the true distance, and none below it", () => {
    const clock = workClock();
    const database = withDatabase ? patternDatabase(sortedBoard(rows, cols), clock) : undefined;
    for (const [distance, layer] of layers(rows, cols, maxDistance).entries()) {
      for (let index = 0; index < layer.length; index += Math.ceil(layer.length / 300)) {
        const board = toBoard(layer[index]);
        const search = new BoundedSearch(board, database, clock);
        expect(lowerBound(board)).toBeLessThanOrEqual(distance);
        if (distance - 2 >= lowerBound(board))
          expect(search.find(distance - 2, Number.POSITIVE_INFINITY)).toBe("none");
        const moves = search.find(distance, Number.POSITIVE_INFINITY);
        expect(sorts(layer[index], new MoveList(moves))).toBe(true);
      }
    }
  });
});

it("wakes a chain of blocks from the bottom of a large board to its top", () => {
  const chain = [1, 2, 3, 4, 5, 6, 7].map((row) => ({ row, col: row % 3, clockwise: row % 2 === 0 }));
  const board = afterMoves(sortedBoard(9, 9), MoveList.from(chain).packed);
  expect(new BoundedSearch(board, undefined, workClock()).find(7, Number.POSITIVE_INFINITY)).toHaveLength(7);
});
