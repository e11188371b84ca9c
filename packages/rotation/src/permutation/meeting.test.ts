import { expect, it } from "vitest";
import { workClock } from "../clock.js";
import { toGame } from "../game.js";
import { MoveList } from "../rules/moves.js";
import { groupFor } from "../testing/groups.js";
import { boardsNear, gameOf, solves } from "../testing/naive-twiddle.js";
import { scrambleOf } from "../twiddle/as-group.js";
import { hashKeys } from "./ball.js";
import { Meeting } from "./meeting.js";

const meetingFor = ({ group }, puzzle) => new Meeting(group, hashKeys(group), scrambleOf(toGame(puzzle)));

it.each(["3x2n2o", "4x3n3", "3x3n2r", "4x4n3o", "5x4n4r"])(
  "%s: raises its bound step by step to the true distance, and never past it",
  (type) => {
    const parts = groupFor(type);
    for (const { puzzle, distance } of [...boardsNear(gameOf(type), 8000).values()].filter(
      (_, at) => at % 97 === 0,
    )) {
      const [meeting, clock] = [meetingFor(parts, puzzle), workClock()];
      for (let bound = 1; bound <= distance; bound++) {
        meeting.searchUntil(Infinity, clock, bound);
        expect(meeting.lowerBound).toBe(bound);
      }
      while (meeting.isOpen) meeting.searchUntil(clock.now() + 1, clock);
      expect(meeting.solution).toHaveLength(distance);
      expect(solves(puzzle, new MoveList(parts.toMoves(meeting.solution)))).toBe(true);
    }
  },
);

it("finds that a board of a small game has no solution", () => {
  const meeting = meetingFor(groupFor("3x2n2"), { rows: 2, cols: 3, tiles: [2, 1, 3, 4, 5, 6] });
  meeting.searchUntil(Infinity, workClock());
  expect([meeting.solution, meeting.isImpossible]).toEqual([undefined, true]);
});
