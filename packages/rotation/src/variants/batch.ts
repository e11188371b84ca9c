// A batch in which some game is not plain. Such boards are few and slow, so each simply gets its share of what is left.
import { Random } from "@gridwright/io-core";
import type { Outcome } from "../attempt/task.js";
import type { Shift } from "../batch/loop.js";
import type { Batch } from "../batch/plan.js";
import { better, isProven, type Report } from "../batch/results.js";
import { effortTime } from "../batch/schedule.js";
import { deadlineClock, WALL_TIMER, wallTime, workClock } from "../clock.js";
import type { Answer } from "../puzzle.js";
import { type Game, isPlain } from "../rules/game.js";
import { isSolvable, obstacleOf } from "../twiddle/obstacles.js";
import { type GameTask, searchGame } from "./search.js";

/** The microseconds that a unit of effort adds where the game is not plain. */
const EFFORT_TIME = 2000;
/** The microseconds by which a search may run late before it is stopped. */
const GRACE = 10_000;

type GameShift = Pick<Shift, "jobFor" | "threads" | "takeSlot">;

export const gameEffortTime = (game: Game, effort: number): number =>
  effortTime(game, effort) + (isPlain(game) ? 0 : EFFORT_TIME * effort);

/** Takes slots of the schedule until none is left, and yields the report on each board. */
export function* runGames(batch: Batch, shift: GameShift): Generator<Report> {
  const { order } = batch.schedule;
  let taken = 0;
  const { takeSlot = () => taken++ } = shift;
  for (let slot = takeSlot(); slot < order.length; slot = takeSlot())
    yield { index: order[slot], outcome: runGameSlot(batch, shift, slot, 0), finished: true };
}

/** Undefined if the board is unreachable. A `helper` above 0 has run out of boards, and tries one another way. */
export function runGameSlot(
  batch: Batch,
  { jobFor, threads = 1 }: GameShift,
  slot: number,
  helper: number,
): Outcome | undefined {
  const { schedule, deadline, effort, optimal } = batch;
  const { board: game, known, shouldStop, onImprove } = jobFor(schedule.order[slot]);
  if (!isSolvable(game)) return undefined;
  const random = new Random(batch.seed, helper);
  const task: Omit<GameTask, "time"> = { game, optimal, known, onImprove, backwards: helper % 2 === 1 };
  if (effort !== undefined) {
    // A proof comes on top of the plain search, so that asking for one never costs moves.
    const time = gameEffortTime(game, effort);
    const plain = searchGame({ ...task, time, optimal: false }, workClock(shouldStop), random);
    if (!optimal || isProven(plain)) return plain;
    return better(plain, searchGame({ ...task, time, known: plain.moves }, workClock(shouldStop), random));
  }
  const share = helper > 0 ? 1 : 1 / Math.ceil((schedule.order.length - slot) / threads);
  const time = Math.max(0, share * (deadline - wallTime()));
  return searchGame(
    { ...task, time },
    deadlineClock(WALL_TIMER, wallTime() + time + GRACE, shouldStop),
    random,
  );
}

/** Says of each unreachable board that is not plain why it is so. */
export function withReasons(answers: Answer[], games: readonly Game[]): Answer[] {
  return answers.map((answer, index) =>
    answer.status === "solved" || isPlain(games[index])
      ? answer
      : { ...answer, reason: obstacleOf(games[index]) },
  );
}
