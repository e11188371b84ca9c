import type { Game } from "../../model/game.js";
import { gameBound } from "../../model/game-bounds.js";
import type { Clock } from "../clock.js";
import { IdaStar, MAX_LENGTH } from "./ida/ida-star.js";
import { hasTiers, tiersOf, withTables } from "./patterns/tiers.js";
import { PerimeterSearch } from "./perimeter-search.js";

/** A game may have a bound of up to this many moves, which leaves more room to deepen than any search could use. */
export const MAX_COUNTED_MOVES: number = MAX_LENGTH / 2;
/** The microseconds between two pauses. */
const SLICE = 2000;

/** Gives all the solutions of one length, where none is shorter, and `undefined` at each pause. */
type Round = (length: number) => Iterable<Uint32Array | undefined>;

/**
 * Every shortest solution of a game that can be solved, by iterative deepening. Of those that differ only in the order of moves
 * that share no cell, or in the way of a half turn, it gives one. In between it pauses often, and then yields the length that
 * it is trying, which is a lower bound.
 */
export function* shortestSolutions(game: Game, clock: Clock): Generator<Uint32Array | number, void> {
  const round = hasTiers(game) ? roundsOfIda(game, clock) : roundsOfPerimeter(game, clock);
  // With 2×2 blocks and no equal tiles, all solutions have the parity of the bound.
  const step = game.block || game.goal ? 1 : 2;
  for (let length = gameBound(game); ; length += step) {
    yield length;
    let isShortest = false;
    for (const solution of round(length)) {
      isShortest ||= solution !== undefined;
      yield solution ?? length;
    }
    if (isShortest) return;
  }
}

function roundsOfPerimeter(game: Game, clock: Clock): Round {
  const search = new PerimeterSearch(game, clock);
  return (length) => search.solutionsOf(length);
}

function roundsOfIda(game: Game, clock: Clock): Round {
  const tiers = tiersOf(game);
  let search: IdaStar | undefined;
  let searched = 0;
  return function* (length) {
    if (length === 0) return yield new Uint32Array(0);
    search?.start(length);
    // With other tables the search starts again, and meets the same solutions in the same order.
    let given = 0;
    let met = 0;
    for (;;) {
      if (!search || searched >= (tiers[0]?.patience ?? Number.POSITIVE_INFINITY)) {
        search = new IdaStar(game, withTables(tiers.splice(0, 1)[0], clock));
        search.start(length);
        searched = 0;
        met = 0;
      }
      const start = clock.now();
      const found = search.next(start + SLICE, clock);
      searched += clock.now() - start;
      if (found === "none") return;
      const isNew = found !== "unknown" && ++met > given;
      if (isNew) given++;
      yield isNew ? found : undefined;
    }
  };
}
