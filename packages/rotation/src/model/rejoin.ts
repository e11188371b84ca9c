// The way back to a known solution, for a player who has moved since it was found. `hint` and the playground both take it.
import { type Solution, solution } from "./answer.js";
import type { MoveList } from "./moves.js";

/** The same change of the board, with each move cancelled against an inverse that comes right after it: a free reduction. */
export function reduced(moves: Uint32Array): Uint32Array {
  const kept = new Uint32Array(moves.length);
  let length = 0;
  for (const move of moves) {
    // A packed move's lowest bit is its direction.
    if (length > 0 && kept[length - 1] === (move ^ 1)) length--;
    else kept[length++] = move;
  }
  return kept.slice(0, length);
}

/**
 * A solution of the position that the moves `made` lead to, from where `plan` starts: back along those, and out along the plan.
 * Since it is reduced, making its first move leaves a way that is one shorter. So following it always comes to an end.
 */
export function rejoin(plan: Pick<Solution, "moves" | "lowerBound">, made: MoveList): Solution {
  const route = reduced(made.inverse().concat(plan.moves).packed);
  // Each move away from where the bound was proven can only have brought the goal one nearer.
  const lowerBound = Math.max(0, plan.lowerBound - reduced(made.packed).length);
  return solution(route, Math.min(route.length, lowerBound));
}
