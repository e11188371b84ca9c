// For a puzzle whose every move is the whole board, and whose Solve shows a solution in place of the player's own.
import * as v from "valibot";
import type { Game } from "../model/game.js";

export const Shown = v.object({ showsSolution: v.boolean() });
export type Shown = v.InferOutput<typeof Shown>;

type Actions = Record<"undo" | "redo" | "restart" | "solve", (() => void) | false>;

/** While the solution hides the player's board, nothing changes that board: Undo and Restart only bring it back. */
export function toggleActions<Board>(game: Game<unknown, Board, Shown>, blank: Board): Actions {
  const hide = (): void => game.setAid({ showsSolution: false });
  if (game.aid?.showsSolution) return { undo: hide, redo: false, restart: hide, solve: hide };
  return {
    undo: game.canUndo && (() => game.undo()),
    redo: game.canRedo && (() => game.redo()),
    restart: String(game.moves.at(-1) ?? blank) !== String(blank) && (() => game.play([blank])),
    solve: () => {
      game.hint.value = undefined;
      game.setAid({ showsSolution: true });
    },
  };
}
