// A search that is stopped hands over to the tile-by-tile solver. Users are warned of that only where it cost many moves.
import { Random } from "@gridwright/io-core";
import { expect, it } from "vitest";
import { generate } from "../../contest/generate.js";
import { sortedBoard } from "../../model/board.js";
import { toBoard } from "../../model/puzzle.js";
import { workClock } from "../clock.js";
import { Incumbent } from "../common/incumbent.js";
import { better } from "../solver.js";
import { attempt } from "./attempt.js";

const TIME = 20_000;

it.each([1, 2, 3])("marks a stopped attempt as tile-by-tile only if it is far longer (seed %i)", (seed) => {
  const board = toBoard(generate({ size: 16, shuffle: true, seed })[0]);
  const stoppedAt = (work) => {
    const clock = workClock(() => clock.now() > work);
    return { ...attempt(board, TIME, clock, new Random(seed)), work: clock.now() };
  };
  const whole = stoppedAt(Number.POSITIVE_INFINITY);
  const stopped = Array.from({ length: 50 }, (_, step) => stoppedAt((whole.work * step) / 50));
  const ratios = (isMarked) =>
    stopped
      .filter((each) => each.isTileByTile === isMarked)
      .map(({ moves }) => moves.length / whole.moves.length);
  expect(Math.min(...ratios(true))).toBeGreaterThan(1.1);
  expect(Math.max(...ratios(false))).toBeLessThan(1.3);
  expect([stopped[0].isTileByTile, stopped.at(-1).isTileByTile]).toEqual([true, false]);
});

const outcome = (length, isTileByTile) => ({ moves: new Uint32Array(length), lowerBound: 1, isTileByTile });

it.each([
  ["a stopped attempt that beats a search", outcome(9, false), outcome(8, true), false],
  ["a search that beats a stopped attempt", outcome(9, true), outcome(8, false), false],
  ["the shorter of two stopped attempts", outcome(9, true), outcome(8, true), true],
])("keeps the right mark for %s", (_, earlier, later, isMarked) => {
  const incumbent = new Incumbent(sortedBoard(4, 4), earlier);
  incumbent.offer(later.moves, later.isTileByTile);
  for (const best of [better(earlier, later), better(later, earlier), incumbent.outcome])
    expect(best).toEqual(outcome(8, isMarked));
});
