import { Random } from "@gridwright/io-core";
import { applyMoves, generate, MoveList, parse, solve } from "@gridwright/rotation";
import { expect, it } from "vitest";
import { fromStart, routeFrom } from "./lines.js";
import { misplaced, solves } from "./rules.js";
import { calls } from "./worker-calls.js";

const dealt = ({ size, seed, ...level }) => calls.deal({ rows: size, cols: size, ...level }, seed);
const distanceOf = (puzzle) => solve(puzzle, { optimal: true }).moves.length;

it("knows a way from wherever the player strays, and never claims too high a bound", () => {
  const random = new Random(1);
  const wander = (most) =>
    new MoveList(
      Uint32Array.from({ length: random.between(0, most) }, () =>
        random.pick([0, 1, 2, 3, 512, 513, 514, 515]),
      ),
    );
  for (const puzzle of generate({ size: 3, count: 100, shuffle: true })) {
    const given = wander(3);
    const rest = solve(applyMoves(puzzle, given));
    const line = {
      moves: given.concat(rest.moves).packed,
      from: given.length,
      lowerBound: rest.lowerBound,
    };
    expect(fromStart(line).lowerBound).toBeLessThanOrEqual(distanceOf(puzzle));
    expect(routeFrom(given, line, undefined)).toEqual(rest);
    const own = new MoveList(line.moves).slice(0, random.between(0, line.moves.length)).concat(wander(2));
    const route = routeFrom(own, line, solve(puzzle));
    expect(solves(puzzle, own.concat(route.moves))).toBe(true);
    expect(route.lowerBound).toBeLessThanOrEqual(distanceOf(applyMoves(puzzle, own)));
  }
});

it.each([
  [{ size: 3 }, 3],
  [{ size: 3 }, 8],
  [{ size: 4, block: 3 }, 5],
  [{ size: 3, orientable: true }, 8],
])("deals %j at a true distance of %i", (mode, par) => {
  for (let seed = 0; seed < 4; seed++) {
    const { puzzle, best } = dealt({ ...mode, par, seed });
    expect([distanceOf(puzzle), best.moves.length, best.shortest, solves(puzzle, best.moves)]).toEqual([
      par,
      par,
      true,
      true,
    ]);
  }
});

it("deals the farthest board there is, if none is as far as par", () => {
  expect(dealt({ size: 2, par: 5, seed: 0 }).best.moves.length).toBe(2);
});

it("marks tiles that are out of place or turned, but not equal ones", () => {
  expect(misplaced(parse("2x2n2ro:1u2u1u2l")[0])).toEqual([false, true, true, true]);
});

it("never deals a sorted board", () => {
  for (let seed = 0; seed < 30; seed++)
    for (const depth of [{}, { scramble: 30 }])
      expect(solves(dealt({ size: 2, seed, ...depth }).puzzle, [])).toBe(false);
});
