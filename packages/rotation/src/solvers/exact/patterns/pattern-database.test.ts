import { Random } from "@gridwright/io-core";
import { describe, expect, it } from "vitest";
import { toGame } from "../../../model/to-game.js";
import { spreadOver } from "../../../testing/naive-solutions.js";
import { boardsNear, gameOf, movesOf, turnedBy } from "../../../testing/naive-twiddle.js";
import { workClock } from "../../clock.js";
import { BufferPlan } from "../ida/buffer-plan.js";
import { LaidOutSplit } from "../ida/lay-out-split.js";
import { patternDatabase } from "./build-database.js";
import { arrangementsOf, outerTilesOf } from "./strip.js";
import { tiersOf, withTables } from "./tiers.js";

/** By breadth-first search on a board with one more line, from which any tile that is not in the strip can come. */
function naiveDistances({ lines, length, hasFacings }) {
  const cells = lines * length;
  const own = Array.from({ length: cells }, (_, tile) => tile);
  const faces = (tile) => hasFacings && tile >= 0 && tile < outerTilesOf({ lines, length });
  const colour = (cell) => (Math.floor(cell / length) + (cell % length)) % 2;
  const found = new Map();
  const add = ({ tiles, facings }, distance) => {
    const points = own.map((tile) => {
      const cell = tiles.slice(0, cells).indexOf(tile);
      return cell < 0 ? 4 * cells : 4 * cell + (faces(tile) ? facings[cell] : 0);
    });
    if (!found.has(String(points))) found.set(String(points), { points, distance });
  };
  add({ tiles: own, facings: own.map(() => 0) }, 0);
  for (const { points, distance } of found.values()) {
    const empty = new Array(cells + length).fill(-1);
    const board = { rows: lines + 1, cols: length, tiles: [...empty], facings: empty.map(() => 0) };
    for (const [tile, point] of points.entries()) {
      if (point >> 2 === cells) continue;
      board.tiles[point >> 2] = tile;
      board.facings[point >> 2] = point & 3;
    }
    for (const move of movesOf(board)) {
      add(turnedBy(board, move), distance + 1);
      if (move.row < lines - 1) continue;
      const from = cells + move.col + (move.clockwise ? 0 : 1);
      for (const tile of own.filter((one) => !board.tiles.includes(one)))
        for (const halfTurn of faces(tile) ? [0, 2] : [0]) {
          const facings = board.facings.with(from, halfTurn + (colour(from) ^ colour(tile)));
          add(turnedBy({ ...board, tiles: board.tiles.with(from, tile), facings }, move), distance + 1);
        }
    }
  }
  return [...found.values()];
}

it.each([
  [1, 2, false],
  [1, 4, false],
  [1, 4, true],
  [1, 5, false],
  [1, 5, true],
  [2, 2, true],
  [3, 2, false],
  [2, 3, false],
])(
  "has the distances of %i lines of %i that a naive search finds, with facings: %s",
  (lines, length, hasFacings) => {
    const strip = { lines, length, hasFacings };
    const table = patternDatabase(strip, workClock());
    const all = naiveDistances(strip);
    const wrong = all.filter(({ points, distance }) => {
      const { outer, inner } = table.coordinatesOf(points);
      return table.distance(outer, inner) !== distance;
    });
    expect([wrong, all.length]).toEqual([[], arrangementsOf(strip)]);
  },
);

it("keeps no table that the clock has stopped", () => {
  // No tier has this strip, so no other test has built it.
  const strip = { lines: 1, length: 9, hasFacings: false };
  const stopped = workClock(() => true);
  expect([0, 1].map(() => typeof patternDatabase(strip, stopped))).toEqual(["undefined", "undefined"]);
});

/** The bound of every split in the tiers whose tables take less than `maxTime` to build. */
function boundsOf(puzzle, maxTime) {
  const game = toGame(puzzle);
  return tiersOf(game)
    .filter(({ buildTime }) => buildTime < maxTime)
    .flatMap((tier) => withTables(tier, workClock()))
    .map((split) => new LaidOutSplit(new BufferPlan(), game, 0, split).bound);
}

describe.each([
  ["the smaller tables", [], 300_000, ["4x2n2", "3x3n2", "2x5n2", "4x4n2", "5x4n2", "3x3n2o", "4x4n2o"]],
  [
    "the largest tables",
    ["long"],
    Infinity,
    ["4x3n2", "3x8n2", "6x4n2", "4x4n2o", "5x2n2o", "3x5n2o", "7x3n2o"],
  ],
])("%s", (_, tags, maxTime, types) => {
  it.each(types)("never overrate a board of %s whose distance is known", { tags }, (type) => {
    const boards = spreadOver(boardsNear(gameOf(type), 20_000), 30);
    for (const { puzzle, distance } of boards)
      expect(Math.max(...boundsOf(puzzle, maxTime))).toBeLessThanOrEqual(distance);
    expect(
      boards.some(
        ({ puzzle }) => Math.max(...boundsOf(puzzle, maxTime)) > Math.max(...boundsOf(puzzle, 1000)),
      ),
    ).toBe(true);
  });

  // A bound that is 0 at the goal, and that no move changes by more than 1, is admissible however far away a board is.
  it.each(types)("change by at most one with each move of a long walk on %s", { tags }, (type) => {
    const random = new Random(1);
    let puzzle = gameOf(type);
    let bounds = boundsOf(puzzle, maxTime).map(() => 0);
    const moves = movesOf(puzzle);
    for (let step = 0; step < 400; step++) {
      puzzle = turnedBy(puzzle, moves[random.between(0, moves.length - 1)]);
      const before = bounds;
      bounds = boundsOf(puzzle, maxTime);
      expect(bounds.filter((bound, index) => Math.abs(bound - before[index]) > 1)).toEqual([]);
    }
  });
});

it("sees that two tiles at home but upside down take several moves", () => {
  const solved = gameOf("4x4n2o");
  expect(
    Math.max(...boundsOf({ ...solved, facings: solved.facings.with(0, 2).with(1, 2) }, 300_000)),
  ).toBeGreaterThan(2);
});

it("gives long lines no table, and narrow boards the strips of nine cells", () => {
  const stripsOf = (type) =>
    tiersOf(toGame(gameOf(type)))
      .at(-1)
      .splits.map(({ strips }) => strips.map((strip) => strip && `${strip.lines}×${strip.length}`).join());
  expect(stripsOf("9x9n2")).toEqual([",", ","]);
  expect(stripsOf("7x3n2")).toEqual(["3×3,3×3", "1×7,1×7"]);
});
