// The solver of the contest's game. It is an anytime search: a quick solution first, and then better ones and proofs for as long as there is time.
import type { Random } from "@gridwright/io-core";
import { cancelMoves } from "../../model/cancel-moves.js";
import type { Clock } from "../clock.js";
import { Incumbent, shortenByPatches } from "../common/index.js";
import { ProofRecord, Prover } from "../exact/index.js";
import { better, type Outcome, type Solver, type Task } from "../solver.js";
import { attempt } from "./attempt.js";
import { gridCost } from "./cost.js";
import { attemptingPatches } from "./patch-solver.js";
import { attemptWithBound, singleAttemptSolver } from "./single-attempt-solver.js";
import { searchSymmetrically } from "./symmetric/symmetric-search.js";

/** How the time for one board is shared out. Times are in microseconds. */
const PLAN = {
  /** With less time than this, or than this many of the quickest attempts, all of it goes into one attempt. */
  singleAttemptTime: 20_000,
  singleAttemptFactor: 16,
  /** The first attempt, so that there is soon a fair solution to report, or to stop at. */
  firstShare: 0.005,
  maxFirstTime: 6000,
  /** Then come rounds of an attempt and a proof, each four times the last. The last attempt gets this share. */
  firstRound: 15_000,
  lastRoundShare: 0.04,
  /** A shuffled board of up to this many cells can be proven, so a round's proof gets this many times its attempt. */
  provableCells: 20,
  smallProofFactor: 15,
  /** On a larger board a proof is worth a try if the solution is this near its bound. */
  provableGap: 6,
  /** What a symmetric board spends on symmetric solutions. */
  symmetricShare: 0.5,
  /** With a smaller share of the time left, no more attempts are made. */
  leastAttemptShare: 0.1,
  /** The last part of the time goes into patches of the best solution. */
  patchShare: 0.12,
};

/** When a proof is asked for, it has a head start. Then rounds of better solutions and of the proof take turns. */
const PROVING = {
  firstRound: 100_000,
  growth: 2,
  /** Up to this many cells the first beams as a rule find a shortest solution. */
  smallCells: 24,
  /** The factor is the proof's time, as a multiple of that for better solutions. This head start solves most 4×4 boards. */
  small: { headStart: 300_000, factor: 6 },
  /** And this one most light scrambles. */
  large: { headStart: 15_000, factor: 2 },
};

/** The full solver of plain boards of more than nine cells. */
export const plainSolver: Solver = { ...singleAttemptSolver, solve: searchPlain, sharesProofs: true };

/** Searches until the time is up or the solution is proven shortest. */
export function searchPlain(
  { game: board, time, optimal, known, memory, onImprove }: Task,
  clock: Clock,
  random: Random,
): Outcome {
  const end = clock.now() + time;
  const least = gridCost(board).quick;
  const single = !optimal && time < Math.max(PLAN.singleAttemptTime, PLAN.singleAttemptFactor * least);
  const firstTime = single
    ? time
    : Math.min(time, 2 * least + Math.min(PLAN.firstShare * time, PLAN.maxFirstTime));
  const first = attemptWithBound(board, firstTime, clock, random);
  const tidied = known && { ...known, moves: cancelMoves(board, known.moves) };
  const best = new Incumbent(board, better(tidied, first), onImprove);
  if (!single) {
    const stages = new Stages(best, new Prover(best, clock, new ProofRecord(memory)), clock, random);
    if (optimal) stages.proveUntil(end);
    else stages.improveUntil(end);
  }
  return best.outcome;
}

/** The ways to better a solution or its bound, in the order that pays. */
class Stages {
  private readonly isSmall: boolean;

  constructor(
    private readonly best: Incumbent,
    private readonly prover: Prover,
    private readonly clock: Clock,
    private readonly random: Random,
  ) {
    this.isSmall = best.game.homes.length <= PLAN.provableCells;
  }

  proveUntil(end: number): void {
    const { clock } = this;
    const { headStart, factor } =
      this.best.game.homes.length <= PROVING.smallCells ? PROVING.small : PROVING.large;
    this.prover.prove(clock.now() + Math.min(headStart, (end - clock.now()) / 2), end);
    for (let round = PROVING.firstRound; this.isOpen(end); round *= PROVING.growth) {
      const time = Math.min(round, (end - clock.now()) / (1 + factor));
      this.shorten(clock.now() + time, time);
      this.prover.prove(time < round ? end : clock.now() + factor * time, end);
    }
  }

  improveUntil(end: number): void {
    const { best, clock } = this;
    const total = end - clock.now();
    const last = PLAN.lastRoundShare * total;
    const rounds = Math.max(0, Math.floor(Math.log2(last / PLAN.firstRound) / 2));
    for (let time = last / 4 ** rounds; time <= last && this.isOpen(end); time *= 4) {
      if (time > 4 * gridCost(best.game).quick) this.attempt(time);
      if (this.isSmall) this.prover.prove(clock.now() + PLAN.smallProofFactor * time);
      else if (best.moves.length - best.lowerBound <= PLAN.provableGap) this.prover.prove(clock.now() + time);
    }
    this.shorten(end, total);
  }

  /** Looks only for shorter solutions. `total` is the time that the shares are of. */
  private shorten(end: number, total: number): void {
    const { best, clock, random } = this;
    searchSymmetrically(best, clock.now() + PLAN.symmetricShare * (end - clock.now()), clock, random);
    const attemptsEnd = end - PLAN.patchShare * total;
    // An attempt ends early if its beam is as large as it can be. Another follows if that leaves enough time.
    while (this.isOpen(attemptsEnd - PLAN.leastAttemptShare * total)) this.attempt(attemptsEnd - clock.now());
    shortenByPatches(best, attemptingPatches(best.game, end, clock, random), end, clock, random);
  }

  private attempt(time: number): void {
    const { moves, isTileByTile } = attempt(this.best.game, time, this.clock, this.random);
    this.best.offer(moves, isTileByTile);
  }

  private isOpen(end: number): boolean {
    return !this.best.isShortest && this.clock.now() < end && !this.clock.stopped();
  }
}
