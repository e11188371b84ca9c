// Games in which only clockwise turns are moves, and which are too large for the table.
import type { Random } from "@gridwright/io-core";
import { afterMoves, sortedBoard } from "../model/board.js";
import { cancelMoves } from "../model/cancel-moves.js";
import type { Game } from "../model/game.js";
import { colOf, concatMoves, packMove, rowOf, undone } from "../model/moves.js";
import type { Clock } from "./clock.js";
import { solveTiny, TINY_CELLS } from "./exact/tiny-table.js";
import { cutOut } from "./grid/improve/cut-out.js";
import { proveByMeeting } from "./group/prove-by-meeting.js";
import { searchLight } from "./light/light-first.js";
import { better, isFinal, type Outcome, type Solver } from "./solver.js";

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
  /** Patches need a table, which takes this long to fill, and stop after this many in a row for each move that save nothing. */
  tableTime: 100_000,
  patience: 30,
  /** A patch is cut from this many moves, and takes this long. */
  stretch: 200,
  patchTime: 15,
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

/** Replaces what the moves do to small patches of the board by the table's shortest way to do the same. */
function shortenByPatches(
  game: Game,
  given: Uint32Array,
  end: number,
  clock: Clock,
  random: Random,
): Uint32Array {
  const [rows, cols] = game.rows === 2 ? [2, 4] : game.cols === 2 ? [4, 2] : [3, 3];
  let moves = given;
  for (let idle = 0; idle < PLAN.patience * moves.length && clock.now() < end && !clock.stopped(); idle++) {
    const start = random.between(0, moves.length - 1);
    const top = Math.max(0, Math.min(game.rows - rows, rowOf(moves[start]) - random.between(0, rows - 2)));
    const left = Math.max(0, Math.min(game.cols - cols, colOf(moves[start]) - random.between(0, cols - 2)));
    const stretch = moves.subarray(start, start + PLAN.stretch);
    const { before, inside, after } = cutOut(
      game,
      stretch,
      { top, left, rows, cols },
      0,
      random.between(4, 30),
    );
    const corner = packMove(top, left, 0);
    const patch = afterMoves(
      sortedBoard(rows, cols),
      undone(Uint32Array.from(inside, (move) => move - corner)),
    );
    const shortest = (solveTiny({ ...patch, clockwise: true }) as Uint32Array).map((move) => move + corner);
    clock.spend(PLAN.patchTime);
    // A way of the same length gives later patches new ground.
    if (shortest.length === inside.length) {
      if (moves === given) moves = given.slice();
      moves.set(concatMoves(before, shortest, after), start);
      continue;
    }
    moves = concatMoves(
      moves.subarray(0, start),
      before,
      shortest,
      after,
      moves.subarray(start + stretch.length),
    );
    clock.spend(moves.length / 2000);
    idle = 0;
  }
  return moves;
}

/** Solves a game with turns both ways, whose bound holds here too, and then shortens its moves as clockwise ones. */
export function oneWay(twoWay: Solver): Solver {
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
      const moves = shortenByPatches(game, outcome.moves, until(optimal ? 0.3 : 1), clock, random);
      outcome = offer({ ...outcome, moves });
    }
    return optimal ? offer(proveByMeeting(game, outcome, start + time, clock)) : outcome;
  };
  return { ...twoWay, solve, sharesProofs: false };
}
