import { describe, expect, it } from "vitest";
import { generate } from "../../contest/generate.js";
import { afterMoves } from "../../model/board.js";
import { displacement } from "../../model/bounds.js";
import { allMoves, colOf, rowOf } from "../../model/moves.js";
import { toBoard } from "../../model/puzzle.js";
import { layers, sorted } from "../../testing/naive.js";
import { workClock } from "../clock.js";
import { additiveHeuristics } from "./additive-heuristic.js";

const boundsOf = (board) => additiveHeuristics(board, workClock()).map((bound) => bound.reset(0));

it.each([
  [2, 4, Infinity],
  [3, 3, 6],
  [5, 2, 8],
])("never overrates a %i×%i board", (rows, cols, maxDistance) => {
  for (const [distance, layer] of layers(rows, cols, 200, maxDistance).entries()) {
    for (const puzzle of layer.sample)
      expect(Math.max(...boundsOf(toBoard(puzzle)))).toBeLessThanOrEqual(distance);
  }
});

describe.each([
  [4, 5],
  [4, 4],
  [9, 3],
  [6, 5],
])("on shuffled %i×%i boards", (rows, cols) => {
  const boards = generate({ size: [rows, cols], shuffle: true, count: 10 }).map((puzzle) => toBoard(puzzle));

  it("follows each move to what it would work out afresh, which is at most one away", () => {
    for (const board of boards) {
      for (const move of allMoves(rows, cols)) {
        const next = afterMoves(board, [move]);
        const followed = additiveHeuristics(board, workClock()).map((bound) => {
          const axis = bound.byColumns ? "across" : "down";
          const before = bound.reset(1);
          const change = (displacement(next)[axis] - displacement(board)[axis]) / 2;
          const after = bound.afterMove(0, board.homes, rowOf(move) * cols + colOf(move), move & 1, change);
          expect(Math.abs(after - before)).toBeLessThanOrEqual(1);
          return after;
        });
        expect(followed).toEqual(boundsOf(next));
      }
    }
  });

  it("is never below the distance along its axis", () => {
    for (const board of boards) {
      for (const bound of additiveHeuristics(board, workClock()))
        expect(2 * bound.reset(0)).toBeGreaterThanOrEqual(
          displacement(board)[bound.byColumns ? "across" : "down"],
        );
    }
  });

  it("sees that two swapped tiles in a corner take several moves", () => {
    const tiles = [2, 1, ...sorted(rows * cols).slice(2)];
    expect(Math.max(...boundsOf(toBoard({ rows, cols, tiles })))).toBeGreaterThanOrEqual(3);
  });
});
