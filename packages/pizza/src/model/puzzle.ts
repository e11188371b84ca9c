import { InputError, requireStatus } from "@gridwright/io-core";

/** One clue, as a line of the contest has it. `sauce` and `topping` are a letter or `*`. */
export interface Clue {
  readonly sauce: string;
  readonly topping: string;
  readonly pattern: string;
  /** Where `parse` found it, and how it was typed. Messages quote this. */
  readonly source?: { readonly line: number; readonly text: string };
}

/** A board of `size` × `size` cells, which holds each pair of a sauce and a topping once. */
export interface Puzzle {
  readonly size: number;
  readonly clues: readonly Clue[];
}

/** Rows of pieces, such as `"Ab"`. */
export type Board = readonly (readonly string[])[];
/** A board on which empty cells are null. */
export type PartialBoard = readonly (readonly (string | null)[])[];

/** The smallest board that meets every clue. `unknown` means that the search was stopped. */
export type Answer =
  | { readonly status: "solved"; readonly board: Board }
  | { readonly status: "impossible" }
  | { readonly status: "unknown" };

/** Validates an answer that a caller gives, but for its board's pieces, which only the puzzle can judge. */
export function requireAnswer(answer: Answer): Answer {
  const status = requireStatus(answer, ["solved", "impossible", "unknown"]);
  if (status !== "solved") return { status };
  const { board } = answer as { board?: unknown };
  if (Array.isArray(board) && board.every(Array.isArray)) return { status, board };
  throw new InputError("expected a solved answer's board as rows of pieces");
}

export const MAX_SIZE = 8;
export const MAX_CLUES = 1000;
export const CONTEST_MAX_SIZE = 3;
export const CONTEST_MAX_CASES = 20;

export const clueText = ({ sauce, topping, pattern }: Clue): string => `${sauce} ${topping} ${pattern}`;
