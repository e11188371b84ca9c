// Games with 2×2 blocks and facings or equal tiles. Each is solved as a plain board, and its tiles are then turned upright.
import type { Random } from "@gridwright/io-core";
import type { Board } from "../../model/board.js";
import { cancelMoves } from "../../model/cancel-moves.js";
import { cellsByKind, type Game, play } from "../../model/game.js";
import { gameBound } from "../../model/game-bounds.js";
import { colourOf, phaseOf } from "../../model/solvability.js";
import type { Clock } from "../clock.js";
import { proveByMeeting } from "../exact/index.js";
import { gridCost, searchPlain, singleAttemptSolver } from "../plain/index.js";
import { better, type Cost, isFinal, type Outcome, type Solver, type Task } from "../solver.js";
import { turnUpright } from "./flips.js";
import { untilGoalIsMet, walkHome } from "./partial-goal.js";

/** Microseconds to turn one cell's tile upright. */
const FLIP_TIME = 4;
/** The microseconds that a unit of effort adds. */
const EFFORT_TIME = 2000;
/** The microseconds to search for where there is no limit. */
const OPEN_ENDED_TIME = 5e6;

const MAX_PROVABLE_MOVES = 8;

/** With a smaller share of its cells free, a goal gains nothing by walking only its own tiles home. */
const LEAST_FREE_SHARE = 0.25;
/** The microseconds that one move of that walk takes. */
const WALK_TIME = 0.15;

const flipTimeOf = (game: Game): number => (game.facings ? FLIP_TIME * game.homes.length : 0);

export const asPlainSolver: Solver = {
  ...singleAttemptSolver,
  costOf,
  solve(task, clock, random) {
    const { game, known, time, optimal } = task;
    const end = clock.now() + time;
    // A solution of a few moves is soon proven, and would be hard to beat.
    const isShort = known && known.moves.length <= MAX_PROVABLE_MOVES;
    const first = isShort
      ? proveByMeeting(game, known, clock.now() + (optimal ? time : time / 2), clock)
      : known;
    if (first && isFinal(first)) return first;
    return solveAsPlain({ ...task, known: first, time: Math.max(0, end - clock.now()) }, clock, random);
  },
};

function costOf(game: Game): Cost {
  const cost = gridCost(game);
  const flips = flipTimeOf(game);
  return {
    ...cost,
    fallback: cost.fallback + flips,
    hurried: cost.hurried + flips,
    quick: cost.quick + flips,
    noEffort: cost.noEffort + flips,
    perEffort: cost.perEffort + EFFORT_TIME,
  };
}

export function solveAsPlain({ game, time, known, onImprove }: Task, clock: Clock, random: Random): Outcome {
  const lowerBound = gameBound(game);
  let best = known && { ...known, moves: cancelMoves(game, known.moves) };
  const offer = (found: Outcome): Outcome => {
    best = better(best, { ...found, moves: finished(game, found.moves), lowerBound });
    onImprove?.(best);
    return best;
  };
  const start = clock.now();
  const board = withOwnHomes(game);
  const walked = walkToPartialGoal(game, board, clock);
  if (walked) offer({ moves: walked, lowerBound });
  if (best && isFinal(best)) return best;
  const spent = walked ? clock.now() - start : 0;
  const plain: Task = {
    game: board,
    time: Number.isFinite(time) ? Math.max(0, time - spent - flipTimeOf(game)) : OPEN_ENDED_TIME,
    optimal: false,
    // Turning tiles upright is too slow to do for every small gain.
    onImprove: (found) => (best && game.facings) || offer(found),
  };
  return offer(searchPlain(plain, clock, random));
}

/** Turns a solution of the plain board into one of the game. */
function finished(game: Game, moves: Uint32Array): Uint32Array {
  if (game.facings) return cancelMoves(game, moves, turnUpright(play(game, moves)));
  return game.target?.includes(null) ? untilGoalIsMet(game, moves) : moves;
}

/** The quickest solution where many cells are free. With facings none is, since every tile must end upright. */
function walkToPartialGoal(
  { rows, cols, target, facings }: Game,
  board: Board,
  clock: Clock,
): Uint32Array | undefined {
  if (!target || facings) return undefined;
  const cells = [...target.keys()].filter((cell) => target[cell] !== null);
  if (cells.length > (1 - LEAST_FREE_SHARE) * target.length) return undefined;
  // The tile-by-tile solver sorts a whole shuffled board in fewer.
  const maxMoves = (rows * cols * (rows + cols)) / 2;
  const moves = walkHome(board, cells, maxMoves);
  clock.spend(WALK_TIME * (moves?.length ?? maxMoves));
  return moves && cancelMoves(board, moves);
}

/** Gives each of several equal tiles a home of its own, keeping them in order along the way that their homes lie. */
function withOwnHomes(game: Game): Board {
  const { rows, cols } = game;
  const homes = game.homes.slice();
  for (const { from, to } of game.goal ? cellsByKind(game).values() : []) {
    const spansColumns =
      new Set(to.map((cell) => cell % cols)).size >= new Set(to.map((cell) => Math.floor(cell / cols))).size;
    const byColumn = (a: number, b: number): number => (spansColumns ? (a % cols) - (b % cols) : 0);
    // An orientable tile can only come upright on one of the two colours.
    for (const phase of [0, 1]) {
      const ends = to.filter((cell) => (game.facings ? colourOf(game, cell) : 0) === phase).sort(byColumn);
      const starts = from.filter((cell) => (game.facings ? phaseOf(game, cell) : 0) === phase).sort(byColumn);
      evenOut(starts, ends, cols);
      for (const [index, cell] of starts.entries()) homes[cell] = ends[index];
    }
  }
  return { rows, cols, homes };
}

/**
 * Exchanges neighbours in `starts` where that makes their two ways more alike. One move takes two tiles a step each, and
 * their order alone would as often send one of them both steps, which takes many moves to mend.
 */
function evenOut(starts: number[], ends: readonly number[], cols: number): void {
  const cost = (from: number, to: number): number =>
    (Math.abs((from % cols) - (to % cols)) + Math.abs(Math.floor(from / cols) - Math.floor(to / cols))) ** 2;
  for (let index = 1; index < starts.length; index++) {
    const one = starts[index - 1];
    const other = starts[index];
    const first = ends[index - 1];
    const second = ends[index];
    if (cost(one, second) + cost(other, first) < cost(one, first) + cost(other, second))
      starts.splice(index - 1, 2, other, one);
  }
}
