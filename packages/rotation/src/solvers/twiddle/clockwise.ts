// Games in which only clockwise turns are moves, and which are too large for the table.
import type { Random } from "@gridwright/io-core";
import { cancelMoves } from "../../model/cancel-moves.js";
import type { Game } from "../../model/game.js";
import type { Clock } from "../clock.js";
import { Incumbent, type PatchSolver, shortenByPatches } from "../common/index.js";
import { proveByMeeting, solveTiny, TINY_CELLS, tinyPatchOf } from "../exact/index.js";
import { better, isFinal, type Outcome, type Solver } from "../solver.js";
import { searchLight } from "./light/light-first.js";

/** Times are in microseconds, and a share is of the time that is left. */
const PLAN = {
  /** The two-way solver's share where patches will follow, and where they will not. */
  twoWayShare: 0.5,
  unpatchedShare: 0.85,
  /** The time for solutions where a proof is asked for with no limit. */
  openEnded: 2e6,
  /** Up to this many cells, a proof is worth this share even where none is asked for. */
  provableCells: 12,
  proofShare: 0.8,
  /** Patches need a table, which takes this long to fill. */
  tableTime: 100_000,
  /** Looking one patch up takes this long. */
  patchTime: 5,
};

/** Three clockwise turns make an anticlockwise one, and two make a half turn either way. */
function turnedClockwise(moves: Uint32Array): Uint32Array {
  const turns = new Uint32Array(3 * moves.length);
  let length = 0;
  for (let index = 0; index < moves.length; ) {
    const block = moves[index] | 1;
    let quarters = 0;
    for (; index < moves.length && (moves[index] | 1) === block; index++)
      quarters += moves[index] & 1 ? 1 : 3;
    turns.fill(block, length, length + (quarters % 4));
    length += quarters % 4;
  }
  return turns.slice(0, length);
}

/** Looks up the shortest clockwise way through each tiny patch. */
function tinyPatches(game: Game, clock: Clock, random: Random): PatchSolver {
  return {
    nextSize: () => ({ ...tinyPatchOf(game), maxMoves: random.between(4, 30) }),
    solve(patch) {
      clock.spend(PLAN.patchTime);
      return solveTiny({ ...patch, clockwise: true }) as Uint32Array;
    },
    maxStretch: 200,
    patience: 30,
  };
}

/** Solves a game with turns both ways, whose bound holds here too, and then shortens its moves as clockwise ones. */
export function clockwiseOnly(twoWay: Solver): Solver {
  const solve: Solver["solve"] = ({ game, time, optimal, known, helper, onImprove }, clock, random) => {
    const start = clock.now();
    const end = start + (Number.isFinite(time) ? time : PLAN.openEnded);
    const until = (share: number): number => clock.now() + share * Math.max(0, end - clock.now());
    let best = known;
    const offer = (found: Outcome): Outcome => {
      best = better(best, found);
      onImprove?.(best);
      return best;
    };
    const offerTwoWay = (found: Outcome): Outcome =>
      offer({ ...found, moves: turnedClockwise(game.block ? found.moves : cancelMoves(game, found.moves)) });
    const bothWays = { ...game, clockwise: false };
    const cells = game.homes.length;
    const canPatch = !game.block && !game.facings;
    const share = canPatch || optimal || cells <= PLAN.provableCells ? PLAN.twoWayShare : PLAN.unpatchedShare;
    const task = {
      game: bothWays,
      time: share * (end - start),
      optimal: false,
      helper,
      onImprove: offerTwoWay,
    };
    const found = twoWay.solve(task, clock, random);
    if (!("moves" in found)) return found;
    let outcome = offerTwoWay(found);
    if (cells <= TINY_CELLS) return offer(proveByMeeting(game, outcome, Number.POSITIVE_INFINITY, clock));
    outcome = offer(searchLight(game, outcome, until(0.5) - clock.now(), clock) ?? outcome);
    if (cells <= PLAN.provableCells)
      outcome = offer(proveByMeeting(game, outcome, until(PLAN.proofShare), clock));
    if (canPatch && !isFinal(outcome) && end - clock.now() > PLAN.tableTime) {
      const patched = new Incumbent(game, outcome, onImprove);
      shortenByPatches(patched, tinyPatches(game, clock, random), until(optimal ? 0.3 : 1), clock, random);
      outcome = offer(patched.outcome);
    }
    return optimal ? offer(proveByMeeting(game, outcome, start + time, clock)) : outcome;
  };
  return { ...twoWay, solve, sharesProofs: false };
}
