import type { Random } from "@gridwright/io-core";
import { cancelMoves } from "../../../model/cancel-moves.js";
import type { Clock } from "../../clock.js";
import type { Incumbent } from "../../common/index.js";
import { attempt } from "../attempt.js";
import { orbitSets } from "./orbits.js";
import { symmetricEnds } from "./symmetric-beam.js";

/** Past this side, rating whole boards is too slow to pay. */
const MAX_SIDE = 9;
/** The narrowest beam of the first round. */
const FIRST_WIDTH = 20;
/** The factor by which beams widen from round to round. */
const WIDTH_GROWTH = 3;
const MAX_WIDTH = 60_000;
/** Microseconds for the middle of each solution, for each unit of width. */
const MIDDLE_TIME = 8;
/** The symmetry groups that stay in the race to the end. */
const FINALISTS = 3;

/**
 * Looks for solutions that share the board's symmetry, if it has any. The groups race: after each round the
 * better part goes on with a wider beam.
 */
export function searchSymmetrically(best: Incumbent, end: number, clock: Clock, random: Random): void {
  const { game: board } = best;
  if (Math.max(board.rows, board.cols) > MAX_SIDE || best.isShortest) return;
  const timed: Clock = { ...clock, stopped: () => clock.now() > end || clock.stopped() };
  let entrants = orbitSets(board).map((orbits) => ({ orbits, length: Number.POSITIVE_INFINITY }));
  for (let width = FIRST_WIDTH + random.between(0, FIRST_WIDTH); width <= MAX_WIDTH; width *= WIDTH_GROWTH) {
    for (const entrant of entrants) {
      for (const ends of symmetricEnds(board, entrant.orbits, width, best.moves.length, timed)) {
        if (timed.stopped() || best.isShortest) return;
        const middle = attempt(ends.middle, width * MIDDLE_TIME, clock, random).moves;
        const moves = cancelMoves(board, ends.start, middle, ends.end);
        entrant.length = Math.min(entrant.length, moves.length);
        best.offer(moves);
      }
    }
    entrants = entrants
      .sort((a, b) => a.length - b.length)
      .slice(0, Math.max(FINALISTS, 0.6 * entrants.length));
  }
}
