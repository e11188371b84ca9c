import type { Game } from "../../model/game.js";
import { groupOf, scrambleOf } from "../../model/group/game-group.js";
import type { Clock } from "../clock.js";
import { better, isFinal, type Outcome } from "../solver.js";
import { BidirectionalSearch } from "./bidirectional-search.js";
import { hashKeys, MAX_SEARCHED_CELLS } from "./breadth-first-search.js";

/** Raises the bound by bidirectional search alone, until `end`, a shortest solution, or the end of its memory. */
export function proveByMeeting(game: Game, best: Outcome, end: number, clock: Clock): Outcome {
  if (game.homes.length > MAX_SEARCHED_CELLS || isFinal(best) || clock.now() >= end) return best;
  const { group, toMoves } = groupOf(game);
  const search = new BidirectionalSearch(group, hashKeys(group), scrambleOf(game), game.clockwise);
  search.searchUntil(end, clock, best.moves.length);
  const moves = search.solution ? toMoves(search.solution) : best.moves;
  return better(best, {
    moves,
    isTileByTile: !search.solution && best.isTileByTile,
    lowerBound: Math.min(moves.length, search.lowerBound),
  });
}
