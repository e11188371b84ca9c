import type { Game } from "../../../model/game.js";
import { gameBound } from "../../../model/game-bounds.js";
import type { Clock } from "../../clock.js";
import { better, isFinal, type Outcome, type Solver } from "../../solver.js";
import { ScrambleBeam } from "./scramble-beam.js";

/** Times are in microseconds. */
const PLAN = {
  /** The beams get this share of the time, up to a limit. They get more if the scramble looks light, or one has solved it. */
  share: 0.05,
  hopefulShare: 0.6,
  most: 2e6,
  /** Up to this many cells they never get more, since the bidirectional search that follows does better. */
  smallCells: 16,
  growth: 4,
  maxWidth: 70_000,
};

/** The shortest solution that ever wider beams find in a part of `time`, or else `known`. */
export function searchLight(
  game: Game,
  known: Outcome | undefined,
  time: number,
  clock: Clock,
): Outcome | undefined {
  if (!(time > 0) || (known && isFinal(known))) return known;
  const start = clock.now();
  const beam = new ScrambleBeam(game, clock);
  const lowerBound = gameBound(game);
  const { looksLight } = beam;
  const isLarge = game.homes.length > PLAN.smallCells;
  let best = known;
  for (let width = 2; width <= PLAN.maxWidth && !(best && isFinal(best)); width *= PLAN.growth) {
    const share = isLarge && (looksLight || best !== known) ? PLAN.hopefulShare : PLAN.share;
    const end = start + share * Math.min(time, PLAN.most);
    if (clock.now() >= end || clock.stopped()) break;
    const moves = beam.run(width, best?.moves.length ?? Number.POSITIVE_INFINITY, end);
    if (moves) best = better(best, { moves, lowerBound });
  }
  return best;
}

/** Looks for the undoing of a light scramble before `solver` starts, which would often miss it by far. */
export function lightFirst(solver: Solver): Solver {
  const solve: Solver["solve"] = (task, clock, random) => {
    const end = clock.now() + task.time;
    const known = searchLight(task.game, task.known, task.time, clock);
    if (known !== task.known && known) task.onImprove?.(known);
    if (known && isFinal(known)) return known;
    return solver.solve({ ...task, known, time: Math.max(0, end - clock.now()) }, clock, random);
  };
  return { ...solver, solve };
}
