import { requireStatus } from "@gridwright/io-core";
import { MoveList, type Moves } from "./moves.js";

/** A solution, and what is known about how short it is. */
export interface Solution {
  readonly status: "solved";
  readonly moves: MoveList;
  /** No solution has fewer moves than this. */
  readonly lowerBound: number;
  /** Whether `moves` is proven shortest. */
  readonly shortest: boolean;
}

/** No moves solve the board. Of the contest's boards only 2×2 and 2×3 can be so. A search gives the `reason`. */
export interface Impossible {
  readonly status: "impossible";
  readonly reason?: string;
}

/** What solving a puzzle gives. */
export type Answer = Solution | Impossible;

/** An answer as functions take it. A copy from another thread or from JSON will do, and so will `{ moves }`, or the moves alone. */
export type GivenAnswer = Answer | Moves | (Partial<Omit<Solution, "moves">> & { readonly moves: Moves });

export function solution(moves: Uint32Array, lowerBound: number): Solution {
  return { status: "solved", moves: new MoveList(moves), lowerBound, shortest: moves.length <= lowerBound };
}

/** Validates an answer that a caller gives. What it does not say of its length is taken to be unknown. */
export function toAnswer(given: GivenAnswer): Answer {
  const areMoves =
    typeof given === "object" && given !== null && (Symbol.iterator in given || "packed" in given);
  if (areMoves) return toAnswer({ moves: given as Moves });
  const status = requireStatus(given, ["solved", "impossible"]);
  const { moves, lowerBound, shortest, reason } = given as Solution & { reason?: unknown };
  if (status === "impossible") return typeof reason === "string" ? { status, reason } : { status };
  return {
    status,
    moves: MoveList.from(moves),
    lowerBound: Number(lowerBound) || 0,
    shortest: shortest === true,
  };
}
