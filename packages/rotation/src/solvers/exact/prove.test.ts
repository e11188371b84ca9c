import { describe, expect, it } from "vitest";
import { generate, solve } from "../../index.js";
import { solution } from "../../model/answer.js";
import { lowerBound } from "../../model/bounds.js";
import { toBoard } from "../../model/puzzle.js";
import { fewestMoves, sorts } from "../../testing/naive.js";
import { workClock } from "../clock.js";
import { Incumbent } from "../common/incumbent.js";
import { JsEngine } from "../engine/js/js-engine.js";
import { solveTileByTile } from "../plain/tile-by-tile.js";
import { Prover } from "./prove.js";

describe.each([
  [2, 5, 60],
  [6, 2, 14],
  [3, 4, 12],
  [4, 4, 8],
  [4, 5, 8],
])("on %i×%i boards scrambled by %i moves", (rows, cols, scramble) => {
  const cases = generate({ size: [rows, cols], scramble, count: 6 }).map((puzzle) => ({
    puzzle,
    fewest: fewestMoves(puzzle),
  }));

  /** Starts from a long solution, so that the proof has to find the shortest one itself. */
  function proveWithin(puzzle, time) {
    const board = toBoard(puzzle);
    const best = new Incumbent(board, {
      moves: solveTileByTile(new JsEngine(), board),
      lowerBound: lowerBound(board),
    });
    new Prover(best, workClock()).prove(time);
    return solution(best.moves, best.lowerBound);
  }

  it("proves the length that a search from both ends finds", () => {
    expect(cases.some(({ puzzle, fewest }) => lowerBound(toBoard(puzzle)) < fewest)).toBe(true);
    for (const { puzzle, fewest } of cases) {
      for (const { moves, lowerBound, shortest } of [
        proveWithin(puzzle, Infinity),
        solve(puzzle, { optimal: true, effort: 1e6 }),
      ])
        expect([moves.length, lowerBound, shortest, sorts(puzzle, moves)]).toEqual([
          fewest,
          fewest,
          true,
          true,
        ]);
    }
  });

  it("claims no more than is true when it is cut short", () => {
    for (const { puzzle, fewest } of cases) {
      for (const time of [0, 300, 3000]) {
        const { moves, lowerBound, shortest } = proveWithin(puzzle, time);
        expect(lowerBound).toBeLessThanOrEqual(fewest);
        if (shortest) expect(moves.length).toBe(fewest);
      }
    }
  });
});
