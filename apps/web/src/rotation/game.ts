import { type Answer, type Move, MoveList, type Solution } from "@gridwright/rotation";

/** The player's own moves, then a solution from there of which `played` moves are made. */
export interface Game {
  readonly own: readonly Move[];
  readonly solution?: Solution;
  readonly played: number;
  /** Whether the solution's next move is marked. */
  readonly hinting?: boolean;
  readonly isUnreachable?: boolean;
}

export const NEW_GAME: Game = { own: [], played: 0 };

export function playedMoves({ solution, played }: Game): MoveList {
  return new MoveList(solution?.moves.packed.subarray(0, played) ?? new Uint32Array(0));
}

/** The same position, with the solution dropped. */
export const settled = (game: Game): Game => ({ own: [...game.own, ...playedMoves(game)], played: 0 });

/** A turn that follows the solution keeps it, so that one hint leads on to the next. */
export function afterTurn(game: Game, move: Move): Game {
  const next = game.solution?.moves.at(game.played);
  if (next?.row === move.row && next.col === move.col && next.clockwise === move.clockwise)
    return { ...game, played: game.played + 1, hinting: false };
  return { own: [...settled(game).own, move], played: 0 };
}

export function afterUndo(game: Game): Game {
  if (game.played > 0) return { ...game, played: game.played - 1, hinting: false };
  return game.own.length > 0 ? { own: game.own.slice(0, -1), played: 0 } : game;
}

/** `found` has come from the worker, so its moves need reviving. */
export function withSolution(game: Game, found: Answer): Game {
  if (found.status === "impossible") return { ...game, isUnreachable: true };
  return { ...game, solution: { ...found, moves: MoveList.from(found.moves) } };
}
