import { expect, it } from "vitest";
import { scrambleOf } from "../../model/group/game-group.js";
import { MoveList } from "../../model/moves.js";
import { toGame } from "../../model/to-game.js";
import { groupFor } from "../../testing/groups.js";
import { boardsNear, gameOf, solves } from "../../testing/naive-twiddle.js";
import { workClock } from "../clock.js";
import { BidirectionalSearch } from "./bidirectional-search.js";
import { hashKeys } from "./breadth-first-search.js";

const searchFor = ({ group }, puzzle) =>
  new BidirectionalSearch(group, hashKeys(group), scrambleOf(toGame(puzzle)));

it.each(["3x2n2o", "4x3n3", "3x3n2r", "4x4n3o", "5x4n4r"])(
  "%s: raises its bound step by step to the true distance, and never past it",
  (type) => {
    const parts = groupFor(type);
    for (const { puzzle, distance } of [...boardsNear(gameOf(type), 8000).values()].filter(
      (_, at) => at % 97 === 0,
    )) {
      const bidirectional = searchFor(parts, puzzle);
      const clock = workClock();
      for (let bound = 1; bound <= distance; bound++) {
        bidirectional.searchUntil(Infinity, clock, bound);
        expect(bidirectional.lowerBound).toBe(bound);
      }
      while (bidirectional.isOpen) bidirectional.searchUntil(clock.now() + 1, clock);
      expect(bidirectional.solution).toHaveLength(distance);
      expect(solves(puzzle, new MoveList(parts.toMoves(bidirectional.solution)))).toBe(true);
    }
  },
);

it("finds that a board of a small game has no solution", () => {
  const bidirectional = searchFor(groupFor("3x2n2"), { rows: 2, cols: 3, tiles: [2, 1, 3, 4, 5, 6] });
  bidirectional.searchUntil(Infinity, workClock());
  expect([bidirectional.solution, bidirectional.isImpossible]).toEqual([undefined, true]);
});
