import { describe, expect, it } from "vitest";
import { count, generate, solve } from "../../index.js";
import { solution } from "../../model/answer.js";
import { lowerBound } from "../../model/bounds.js";
import { allMoves, MoveList } from "../../model/moves.js";
import { toBoard } from "../../model/puzzle.js";
import { mapCells, symmetries } from "../../model/symmetry.js";
import { toGame } from "../../model/to-game.js";
import { fewestMoves, reversed, sorted, sorts } from "../../testing/naive.js";
import { spreadOver } from "../../testing/naive-solutions.js";
import { boardsNear, gameOf, solves } from "../../testing/naive-twiddle.js";
import { workClock } from "../clock.js";
import { Incumbent } from "../common/incumbent.js";
import { JsEngine } from "../engine/js/js-engine.js";
import { solveTileByTile } from "../plain/tile-by-tile.js";
import { firstMovesOf } from "./first-moves.js";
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

/** What a prover makes of a game, from a bound of `from` and some longer solution. */
function proven(puzzle, from = 1) {
  const { packed } = solve(puzzle, { seconds: 0 }).moves;
  const best = new Incumbent(toGame(puzzle), {
    moves: Uint32Array.from([0, 1, ...packed]),
    lowerBound: from,
  });
  new Prover(best, workClock()).prove(Infinity);
  return {
    length: best.moves.length,
    lowerBound: best.lowerBound,
    isRight: solves(puzzle, new MoveList(best.moves)),
  };
}

describe.each([
  ["4x2n2", Infinity],
  ["3x3n2", 40_000],
  ["4x4n2", 40_000],
  ["3x2n2o", Infinity],
  ["3x3n2o", 40_000],
])("on %s", (type, most) => {
  const near = boardsNear(gameOf(type), most);
  near.delete(near.keys().next().value);

  it("proves the distance of boards whose tiles stand symmetrically, whatever their facings", () => {
    const { rows, cols } = gameOf(type);
    const symmetries = [1, 2, 3, 4, 5, 7].filter((symmetry) => symmetry < 4 || rows === cols);
    const images = symmetries.map((symmetry) => mapCells(rows, cols, symmetry, []));
    const isSymmetric = ({ tiles }) =>
      images.some((image) => image.every((to, cell) => tiles[to] - 1 === image[tiles[cell] - 1]));
    const boards = spreadOver(new Map([...near].filter(([, { puzzle }]) => isSymmetric(puzzle))), 25);
    expect(boards.length).toBeGreaterThan(20);
    for (const { puzzle, distance } of boards)
      expect(proven(puzzle)).toEqual({ length: distance, lowerBound: distance, isRight: true });
  });

  // The bound of a bidirectional search can be odd where the solutions are even.
  it("skips no length when it starts from a bound of the other parity", () => {
    for (const { puzzle, distance } of spreadOver(near, 3))
      expect(proven(puzzle, distance - 1)).toEqual({ length: distance, lowerBound: distance, isRight: true });
  });
});

it("starts a board that has every symmetry in a corner, at an edge or in the middle, and the reversed one in a corner", () => {
  const firstMoves = (puzzle) => [
    ...new MoveList(Uint32Array.from(allMoves(4, 4).filter(firstMovesOf(toGame(puzzle))))),
  ];
  const cornersExchanged = {
    rows: 4,
    cols: 4,
    tiles: [16, 2, 3, 13, 5, 6, 7, 8, 9, 10, 11, 12, 4, 14, 15, 1],
  };
  const [corner, edge, middle] = [
    [0, 0],
    [0, 1],
    [1, 1],
  ].map(([row, col]) => ({ row, col, clockwise: true }));
  expect(firstMoves(cornersExchanged)).toEqual([corner, edge, middle]);
  expect(firstMoves(reversed(4))).toEqual([corner]);
});

it.each([
  [2, 4],
  [4, 2],
  [3, 3],
  [2, 5],
  [3, 4],
  [4, 3],
])("proves each mirrored or turned %i×%i as a count does, which tries every first move", (rows, cols) => {
  // To count the reversed 3×4 takes seconds.
  const images = symmetries(rows, cols).filter(
    (_, symmetry) => symmetry > 0 && (rows * cols < 12 || symmetry < 3),
  );
  for (const homes of images) {
    const puzzle = { rows, cols, tiles: homes.map((home) => home + 1) };
    const { length } = count(puzzle);
    expect(proven(puzzle)).toEqual({ length, lowerBound: length, isRight: true });
  }
});

it("proves that the reversed 3×4 takes 18 moves, as the table of distances says", () => {
  expect(proven({ rows: 3, cols: 4, tiles: sorted(12).reverse() })).toEqual({
    length: 18,
    lowerBound: 18,
    isRight: true,
  });
});

it("gives small games with facings the lengths that a naive search finds", () => {
  for (const { puzzle, distance } of spreadOver(boardsNear(gameOf("4x3n2o"), 20_000), 2)) {
    const { moves, shortest } = solve(puzzle, { optimal: true, effort: 100 });
    expect([solves(puzzle, moves), moves.length, shortest]).toEqual([true, distance, true]);
  }
});
