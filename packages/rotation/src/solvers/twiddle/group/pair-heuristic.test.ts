import { expect, it } from "vitest";
import { groupFor } from "../../../testing/groups.js";
import { workClock } from "../../clock.js";
import { BATCH, PairHeuristic } from "./pair-heuristic.js";

/** The fewest moves that bring these tiles home, whatever becomes of the others. */
function movesFor(group, points, tiles) {
  const found = new Map([[String(tiles.map((tile) => points[tile])), 0]]);
  for (const [key, distance] of found) {
    if (key === String(tiles.map((tile) => 4 * tile))) return distance;
    for (let move = 0; move < group.moves; move++) {
      const next = String(group.after(Uint16Array.from(key.split(",")), [move]));
      if (!found.has(next)) found.set(next, distance + 1);
    }
  }
}

// Few pairs share a block in these games, so every pair gets a table.
it.each(["4x4n2", "6x2n2o"])(
  "%s: sums the squared distances of single tiles, and then of pairs too",
  (type) => {
    const { group, solved, random, randomWord } = groupFor(type);
    const distances = new PairHeuristic(group, solved, solved.points, random);
    const boards = [0, 1, 5, 30].map((length) => group.after(solved.points, randomWord(length)));
    for (const [index, points] of boards.entries())
      for (const [tile, point] of points.entries())
        distances.ranks[tile * BATCH + index] = group.rankOf[point];
    const estimates = () => {
      const costs = new Int32Array(boards.length);
      distances.estimate(boards.length, costs);
      return [...costs];
    };
    const sumsOver = (sets) =>
      boards.map((points) => sets.reduce((sum, tiles) => sum + movesFor(group, points, tiles) ** 2, 0));
    const singles = Array.from(solved.points, (_, tile) => [tile]);
    const pairs = singles.flatMap(([one]) => singles.slice(0, one).map(([other]) => [one, other]));
    expect(estimates()).toEqual(sumsOver(singles));
    distances.growUntil(Infinity, workClock(), Infinity);
    expect(estimates()).toEqual(sumsOver([...singles, ...pairs]));
  },
);
