// Where a player stands in the method of `explain`.
import { applyMoves, type MethodStep, type Move, type Puzzle } from "@gridwright/rotation";
import { stepsOf } from "./lessons.js";
import { type Action, pathOf } from "./rules.js";

/** The step that the player is in, how many of its moves they have made, and the next. */
export interface Guide {
  readonly step: MethodStep;
  readonly done: number;
  readonly move: Move;
}

/** The method knows only the plain game. */
export const hasMethod = ({ block = 2, facings, repeats, clockwise }: Puzzle): boolean =>
  block === 2 && !facings && !repeats && !clockwise;

const isTaught = (action: Action): boolean => action !== "restart" && action.help === "method";

/**
 * Half-way through a sequence placed tiles are away from home, and to start afresh there would only take the sequence back. So the
 * steps are those from where the player last made a move of their own, less the moves that they have followed since.
 */
export class Method {
  /** The steps from the position after one action, since a large board takes a while to explain. */
  private known?: { readonly after: Action | undefined; readonly steps: readonly MethodStep[] };

  constructor(private readonly puzzle: Puzzle) {}

  /** Undefined once the board is sorted, and if it cannot be. */
  guideAfter(actions: readonly Action[]): Guide | undefined {
    const start = actions.findLastIndex((action) => !isTaught(action)) + 1;
    const after = actions[start - 1];
    if (!this.known || this.known.after !== after)
      this.known = { after, steps: stepsOf(applyMoves(this.puzzle, pathOf(actions.slice(0, start)).path)) };
    let done = actions.length - start;
    for (const step of this.known.steps) {
      const move = step.moves.at(done);
      if (move) return { step, done, move };
      done -= step.moves.length;
    }
    return undefined;
  }
}
