import {
  type Answer,
  applyMoves,
  check,
  type Move,
  MoveList,
  type Puzzle,
  parse,
  problem,
  type Solution,
} from "@gridwright/rotation";
import * as v from "valibot";
import type { Play } from "../model/play.js";

/** A solution from the start, of which the first `from` moves were given. After those, at least `lowerBound` are needed. */
export interface Line {
  readonly moves: Uint32Array;
  readonly from: number;
  readonly lowerBound: number;
}

export interface Game {
  /** The player's packed moves, a list for each turn. Undo keeps many games, which share these. */
  readonly turns: readonly Uint32Array[];
  /** What the latest search from a position of this game found. */
  readonly line?: Line;
  /** Whether the player has asked for the way from here. Until then it would spoil the game. */
  readonly showsRoute?: boolean;
}

/** The seconds that the cases of a download share. */
const FILE_SECONDS = 7;
const NO_LIMIT = { maxMoves: Number.POSITIVE_INFINITY };

const Packed = v.instance(Uint32Array);
const Count = v.pipe(v.number(), v.integer(), v.minValue(0));
const StoredGame = v.object({
  turns: v.array(Packed),
  line: v.optional(v.object({ moves: Packed, from: Count, lowerBound: Count })),
  showsRoute: v.optional(v.boolean()),
});
const StoredAnswer = v.variant("status", [
  v.object({ status: v.literal("solved"), moves: v.object({ packed: Packed }), lowerBound: Count }),
  v.object({ status: v.literal("impossible"), reason: v.optional(v.string()) }),
]);

export const NO_MOVES: MoveList = MoveList.from([]);

export const solutionOf = (moves: MoveList, lowerBound: number): Solution => ({
  status: "solved",
  moves,
  lowerBound: Math.min(moves.length, lowerBound),
  shortest: moves.length <= lowerBound,
});

export const solves = (puzzle: Puzzle, moves: MoveList): boolean => check(puzzle, moves, NO_LIMIT).ok;

/** All the player's moves. */
export const movesOf = ({ turns }: Game): MoveList =>
  NO_MOVES.concat(...turns.map((turn) => new MoveList(turn)));

export const play: Play<Puzzle, Game, Answer> = {
  problem,
  newGame: () => ({ turns: [] }),
  reviveGame(puzzle, stored) {
    const game = v.parse(StoredGame, stored);
    applyMoves(puzzle, movesOf(game));
    return game.line && !solves(puzzle, new MoveList(game.line.moves)) ? { ...game, line: undefined } : game;
  },
  reviveAnswer(puzzle, stored) {
    const answer = v.parse(StoredAnswer, stored);
    if (!check(puzzle, answer, NO_LIMIT).ok) throw new Error("the answer is wrong");
    return answer.status === "solved"
      ? solutionOf(new MoveList(answer.moves.packed), answer.lowerBound)
      : answer;
  },
  better(kept, found) {
    if (found.status !== "solved") return kept ?? found;
    // An answer from the worker is a copy, which has lost its methods.
    const moves = new MoveList(found.moves.packed);
    if (kept?.status !== "solved") return solutionOf(moves, found.lowerBound);
    if (moves.length >= kept.moves.length && found.lowerBound <= kept.lowerBound) return kept;
    return solutionOf(
      moves.length < kept.moves.length ? moves : kept.moves,
      Math.max(kept.lowerBound, found.lowerBound),
    );
  },
  notesOn: (text, onNote) => parse(text, { onNote }),
  secondsFor: (cases) => Math.min(cases, FILE_SECONDS),
};

/** Moves that were being watched become the player's. */
export const afterTurn = (game: Game, watched: MoveList, move: Move): Game => ({
  ...game,
  turns: [...game.turns, watched.concat([move]).packed],
});

/** The line as a solution from the start. Its given moves can only have brought the goal nearer by their number. */
export const fromStart = (line: Line): Solution => routeAlong(NO_MOVES, line);

/** From the position after `own`: back to where that left the line, and on along it. */
function routeAlong(own: MoveList, { moves, from, lowerBound }: Line): Solution {
  let shared = 0;
  while (shared < own.length && own.packed[shared] === moves[shared]) shared++;
  const back = own.slice(shared).inverse();
  const away = back.length + Math.abs(shared - from);
  return solutionOf(back.concat(new MoveList(moves).slice(shared)), Math.max(0, lowerBound - away));
}

function linesOf(line: Line | undefined, best: Answer | undefined): Line[] {
  const whole =
    best?.status === "solved" ? [{ moves: best.moves.packed, from: 0, lowerBound: best.lowerBound }] : [];
  return line ? [line, ...whole] : whole;
}

/** The shortest way that is known from the position after `own`, with the highest bound. */
export function routeFrom(
  own: MoveList,
  line: Line | undefined,
  best: Answer | undefined,
): Solution | undefined {
  const routes = linesOf(line, best).map((known) => routeAlong(own, known));
  return routes.reduce<Answer | undefined>(play.better, undefined) as Solution | undefined;
}

/** Whether `own` is on a way that a search has found, so that one hint leads on to the next with no new search. */
export const followsLine = (own: MoveList, line: Line | undefined, best: Answer | undefined): boolean =>
  linesOf(line, best).some(
    ({ moves, from }) => own.length >= from && own.packed.every((move, index) => move === moves[index]),
  );

/** For each cell, whether its tile is out of place or turned. */
export function misplaced({ tiles, facings, repeats }: Puzzle): boolean[] {
  const goal = repeats ? [...tiles].sort((a, b) => a - b) : undefined;
  return tiles.map((tile, cell) => tile !== (goal?.[cell] ?? cell + 1) || Boolean(facings?.[cell]));
}
