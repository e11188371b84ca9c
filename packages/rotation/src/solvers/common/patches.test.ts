import { Random } from "@gridwright/io-core";
import { expect, it } from "vitest";
import { generate, solve } from "../../index.js";
import { toGame } from "../../model/to-game.js";
import { workClock } from "../clock.js";
import { attemptingPatches } from "../plain/patch-solver.js";
import { Incumbent } from "./incumbent.js";
import { shortenByPatches } from "./patches.js";

it("still calls a solution tile-by-tile when there was no time to mend it", () => {
  const [puzzle] = generate({ size: 8, shuffle: true });
  const game = toGame(puzzle);
  const outcome = { moves: solve(puzzle, { seconds: 0 }).moves.packed, lowerBound: 0, isTileByTile: true };
  const best = new Incumbent(game, outcome);
  const clock = workClock();
  const random = new Random(0);
  shortenByPatches(best, attemptingPatches(game, 0, clock, random), 0, clock, random);
  expect(best.outcome).toEqual(outcome);
});
