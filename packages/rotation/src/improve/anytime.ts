import type { Random } from "@gridwright/io-core";
import { attempt } from "../attempt/attempt.js";
import { leastTime } from "../attempt/size.js";
import type { Task } from "../attempt/task.js";
import type { Clock } from "../clock.js";
import { DATABASE_CELLS } from "../exact/pattern-database.js";
import type { Solution } from "../puzzle.js";
import { cancelMoves } from "../rules/cancel-moves.js";
import { Incumbent } from "./incumbent.js";
import { resolvePatch } from "./patches.js";
import { prove } from "./prove.js";
import { searchSymmetrically } from "./symmetric.js";

/** How the time for one board is shared out. Times are in microseconds. */
const PLAN = {
  /** With less time than this, or than this many of the quickest attempts, all of it goes into one attempt. */
  singleAttemptTime: 20_000,
  singleAttemptFactor: 16,
  /** Early attempts, so that there is soon a fair solution to report, or to stop at. */
  firstShare: 0.005,
  secondShare: 0.04,
  /** Proof gets most of the time where a pattern database fits, and a little where the gap is this narrow. */
  smallProofShare: 0.8,
  proofShare: 0.05,
  provableGap: 6,
  /** What a symmetric board spends on symmetric solutions. */
  symmetricShare: 0.5,
  /** Past this time for each cell, several attempts beat a longer one. */
  attemptTimePerCell: 30_000,
  /** The last part of the time goes into patches of the best solution. */
  patchShare: 0.12,
  /** The first round of a search for a proof. Each round is four times the last. */
  firstRound: 60_000,
};

/** Searches until the time is up or the solution is proven shortest. */
export function search(
  { board, time, optimal, known, onImprove }: Task,
  clock: Clock,
  random: Random,
): Solution {
  const end = clock.now() + time;
  const least = leastTime(board);
  const single = !optimal && time < Math.max(PLAN.singleAttemptTime, PLAN.singleAttemptFactor * least);
  const firstTime = single
    ? time
    : Math.min(time, 2 * least + Math.min(PLAN.firstShare * time, PLAN.firstRound / 10));
  const first = attempt(board, firstTime, clock, random);
  const tidied = known && cancelMoves(board, known);
  const best = new Incumbent(board, tidied && tidied.length < first.length ? tidied : first, onImprove);
  if (optimal) searchForProof(best, end, clock, random);
  else if (!single) improve(best, end, clock, random);
  return best.solution();
}

function searchForProof(best: Incumbent, end: number, clock: Clock, random: Random): void {
  const proofFactor = best.board.homes.length <= DATABASE_CELLS ? 100 : 2;
  for (let round = PLAN.firstRound; isOpen(best, end, clock); round *= 4) {
    best.offer(attempt(best.board, Math.min(round, (end - clock.now()) / 2), clock, random));
    prove(best, Math.min(end, clock.now() + proofFactor * round), clock);
  }
}

function improve(best: Incumbent, end: number, clock: Clock, random: Random): void {
  const { board } = best;
  const cells = board.homes.length;
  const total = end - clock.now();
  const least = leastTime(board);
  if (!best.isShortest && PLAN.secondShare * total > 4 * least) {
    best.offer(attempt(board, PLAN.secondShare * total, clock, random));
  }
  if (cells <= DATABASE_CELLS) prove(best, clock.now() + PLAN.smallProofShare * total, clock);
  else if (best.moves.length - best.lowerBound <= PLAN.provableGap)
    prove(best, clock.now() + PLAN.proofShare * total, clock);

  searchSymmetrically(best, clock.now() + PLAN.symmetricShare * (end - clock.now()), clock, random);

  const attemptsEnd = end - PLAN.patchShare * total;
  const attempts = Math.ceil((attemptsEnd - clock.now()) / (PLAN.attemptTimePerCell * cells));
  for (let left = attempts; isOpen(best, attemptsEnd - total / 10, clock); left--) {
    best.offer(attempt(board, (attemptsEnd - clock.now()) / Math.max(1, left), clock, random));
  }
  while (isOpen(best, end, clock)) resolvePatch(best, end, clock, random);
}

function isOpen(best: Incumbent, end: number, clock: Clock): boolean {
  return !best.isShortest && clock.now() < end && !clock.stopped();
}
