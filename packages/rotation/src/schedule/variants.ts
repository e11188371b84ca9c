// A batch in which some game is not plain. Such boards are few and slow, so each simply gets its share of what is left.
import { Random } from "@gridwright/io-core";
import { type Game, isPlain } from "../model/game.js";
import type { Answer } from "../model/puzzle.js";
import { isSolvable, obstacleOf } from "../model/solvability.js";
import { type GameTask, searchGame } from "../solvers/choose.js";
import { deadlineClock, WALL_TIMER, wallTime, workClock } from "../solvers/clock.js";
import { search } from "../solvers/grid/improve/anytime-search.js";
import { type Solver, searchThenProve } from "./loop.js";
import { plainSolver } from "./plain-solver.js";
import { effortTime } from "./queue.js";

/** The microseconds that a unit of effort adds where the game is not plain. */
const EFFORT_TIME = 2000;
/** The microseconds by which a search may run late before it is stopped. */
const GRACE = 10_000;

export const gameEffortTime = (game: Game, effort: number): number =>
  effortTime(game, effort) + (isPlain(game) ? 0 : EFFORT_TIME * effort);

const gameSolver: Solver = (
  batch,
  { board: game, known, shouldStop, onImprove },
  { slot, threads, helper },
) => {
  const { schedule, deadline, effort, optimal } = batch;
  if (!known && !isSolvable(game)) return undefined;
  const random = new Random(batch.seed, helper);
  const task: Omit<GameTask, "time"> = { game, optimal, known, onImprove, backwards: helper % 2 === 1 };
  if (effort !== undefined) {
    const time = gameEffortTime(game, effort);
    return searchThenProve(optimal, (more) =>
      searchGame({ ...task, time, optimal: false, ...more }, workClock(shouldStop), random),
    );
  }
  const share = helper > 0 ? 1 : 1 / Math.ceil((schedule.order.length - slot) / threads);
  const time = Math.max(0, share * (deadline - wallTime()));
  return searchGame(
    { ...task, time },
    deadlineClock(WALL_TIMER, wallTime() + time + GRACE, shouldStop),
    random,
  );
};

export const solverFor = (isAllPlain: boolean): Solver => (isAllPlain ? plainSolver(search) : gameSolver);

/** Says of each unreachable board that is not plain why it is so. */
export function withReasons(answers: Answer[], games: readonly Game[]): Answer[] {
  return answers.map((answer, index) =>
    answer.status === "solved" || isPlain(games[index])
      ? answer
      : { ...answer, reason: obstacleOf(games[index]) },
  );
}
