import { type Answer, type GivenAnswer, toAnswer } from "./model/answer.js";
import { blockOf, type Game, play } from "./model/game.js";
import { concatMoves, MoveList, packMove, undone } from "./model/moves.js";
import type { Puzzle } from "./model/puzzle.js";
import { rejoin } from "./model/rejoin.js";
import { firstIllegal } from "./model/replay.js";
import { solvedGame, toGame } from "./model/to-game.js";
import { type SolveOptions, shorten, solve } from "./solve.js";

/** The most cells that are compared in looking for the player's place along a plan. */
const MAX_COMPARED = 2e7;
const ANTICLOCKWISE = 0;
const CLOCKWISE = 1;

/** Options for a hint. */
export interface HintOptions extends SolveOptions {
  /** The last hint, or any solution of an earlier position. One that does not fit is ignored. */
  readonly previous?: GivenAnswer;
}

/**
 * Solves a position of a game in progress, so that the answer's first move is a hint. It keeps to the plan of `previous` unless it
 * finds a shorter one. So following hints always brings the count down, and a move off the plan costs at most its undoing.
 * Throws an `InputError` for a bad puzzle or option.
 *
 * @example hint(applyMoves(puzzle, answer.moves.slice(0, 1)), { previous: answer, effort: 10 }).moves.length < answer.moves.length // true
 */
export function hint(puzzle: Puzzle, { previous, ...options }: HintOptions = {}): Answer {
  const plan = previous && toAnswer(previous);
  if (plan?.status !== "solved") return solve(puzzle, options);
  const made = movesMade(toGame(puzzle, options.target), plan.moves.packed);
  return made ? shorten(puzzle, rejoin(plan, made).moves, options) : solve(puzzle, options);
}

/** What the player is taken to have done: followed `plan` as far as may be, and then turned at most one block. */
function movesMade(game: Game, plan: Uint32Array): MoveList | undefined {
  if (firstIllegal(game, plan)) return undefined;
  let best: { back: number[]; step: number } | undefined;
  let planned = play(solvedGame(game), undone(plan));
  for (let step = 0; step <= Math.min(plan.length, MAX_COMPARED / game.homes.length); step++) {
    const back = turnsBetween(game, planned);
    if (back && (!best || back.length - step < best.back.length - best.step)) best = { back, step };
    planned = play(planned, plan.subarray(step, step + 1));
  }
  return best && new MoveList(concatMoves(plan.subarray(0, best.step), undone(Uint32Array.from(best.back))));
}

function differingCells(one: Game, other: Game): number[] {
  const cells: number[] = [];
  for (let cell = 0; cell < one.homes.length && cells.length <= blockOf(one) ** 2; cell++)
    if (one.homes[cell] !== other.homes[cell] || one.facings?.[cell] !== other.facings?.[cell])
      cells.push(cell);
  return cells;
}

/** The turns of one block that take `game` to `wanted`, if there are any. */
function turnsBetween(game: Game, wanted: Game): number[] | undefined {
  const cells = differingCells(game, wanted);
  const block = blockOf(game);
  if (cells.length === 0) return [];
  if (cells.length > block ** 2) return undefined;
  const corners = (lines: number[], count: number): number[] =>
    [...new Array(count - block + 1).keys()].filter((first) =>
      lines.every((line) => line >= first && line < first + block),
    );
  const tops = corners(
    cells.map((cell) => Math.floor(cell / game.cols)),
    game.rows,
  );
  const lefts = corners(
    cells.map((cell) => cell % game.cols),
    game.cols,
  );
  const shortestFirst = game.clockwise
    ? [[CLOCKWISE], [CLOCKWISE, CLOCKWISE], [CLOCKWISE, CLOCKWISE, CLOCKWISE]]
    : [[CLOCKWISE], [ANTICLOCKWISE], [CLOCKWISE, CLOCKWISE]];
  for (const directions of shortestFirst) {
    for (const top of tops) {
      for (const left of lefts) {
        const turns = directions.map((direction) => packMove(top, left, direction));
        if (differingCells(play(game, turns), wanted).length === 0) return turns;
      }
    }
  }
  return undefined;
}
