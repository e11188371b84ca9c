import { describe, expect, it } from "vitest";
import { generate, solve } from "../../index.js";
import { afterMoves, sortedBoard } from "../../model/board.js";
import { lowerBound } from "../../model/bounds.js";
import { MoveList } from "../../model/moves.js";
import { toBoard } from "../../model/puzzle.js";
import { layers, sorts } from "../../testing/naive.js";
import { workClock } from "../clock.js";
import { additiveHeuristics } from "./additive-heuristic.js";
import { IdaStar } from "./ida-star.js";
import { PROOF_PARTS, ProofRecord } from "./proof-record.js";

describe.each([
  [2, 5, 10, true],
  [5, 2, 8, true],
  [3, 4, 6, true],
  [4, 3, 5, true],
  [4, 4, 4, true],
  [7, 7, 3, false],
  [19, 3, 3, false],
  [6, 5, 3, true],
  [3, 7, 4, true],
])("on %i×%i up to distance %i", (rows, cols, maxDistance, withTables) => {
  it("finds a solution at the true distance, and none below it", () => {
    const clock = workClock();
    for (const [distance, layer] of layers(rows, cols, 300, maxDistance).entries()) {
      for (const puzzle of layer.sample) {
        const board = toBoard(puzzle);
        const search = new IdaStar(board, withTables ? additiveHeuristics(board, clock) : [], clock);
        expect(lowerBound(board)).toBeLessThanOrEqual(distance);
        if (distance - 2 >= lowerBound(board))
          expect(search.find(distance - 2, Number.POSITIVE_INFINITY)).toBe("none");
        const moves = search.find(distance, Number.POSITIVE_INFINITY);
        expect(sorts(puzzle, new MoveList(moves))).toBe(true);
      }
    }
  });
});

describe("searches that share a record", () => {
  const [puzzle] = generate({ size: 4, shuffle: true, seed: 3 });
  const board = toBoard(puzzle);
  const { length } = solve(puzzle, { optimal: true, effort: 1e6 }).moves;

  /** Two searches take turns of `slice` microseconds, until one has the result. */
  function takeTurns(moves, slice, record = new ProofRecord()) {
    const clock = workClock();
    const searches = [0, 1].map(() => new IdaStar(board, [], clock, record));
    for (let turn = 0; ; turn++) {
      const found = searches[turn % 2].find(moves, clock.now() + slice * (1 + turn / 4));
      if (found !== "unknown") return { found, turns: turn + 1, work: clock.now() };
    }
  }

  it("do a proof between them in little more than the work of one", () => {
    const alone = takeTurns(length - 2, Infinity);
    const shared = takeTurns(length - 2, alone.work / 6);
    expect([alone.found, shared.found, shared.turns > 2]).toEqual(["none", "none", true]);
    expect(shared.work).toBeLessThan(1.5 * alone.work);
  });

  it("find a solution in a part that someone claimed and never finished", () => {
    const record = new ProofRecord();
    for (let part = 0; part < PROOF_PARTS; part++) record.claim(part, length);
    expect(sorts(puzzle, new MoveList(takeTurns(length, Infinity, record).found))).toBe(true);
  });

  it("do not take a shorter length's parts for done", () => {
    const record = new ProofRecord();
    expect(takeTurns(length - 2, Infinity, record).found).toBe("none");
    expect(takeTurns(length, 1000, record).found).toHaveLength(length);
  });
});

it("wakes a chain of blocks from the bottom of a large board to its top", () => {
  const chain = [1, 2, 3, 4, 5, 6, 7].map((row) => ({ row, col: row % 3, clockwise: row % 2 === 0 }));
  const board = afterMoves(sortedBoard(9, 9), MoveList.from(chain).packed);
  expect(new IdaStar(board, [], workClock()).find(7, Number.POSITIVE_INFINITY)).toHaveLength(7);
});
