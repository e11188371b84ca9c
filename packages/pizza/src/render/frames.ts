import type { Remark, Step } from "../solvers/logic/steps.js";

/** What a picture shows in one cell: a piece such as `Ab`, or a kind of piece such as `A*`, and why. */
export interface Shown {
  readonly piece: string;
  /** `placed` was on the board before, and `tried` follows from the choice that is being tried. The rest are the part's own claim. */
  readonly as: "placed" | "tried" | "at" | "among" | "not";
}

/** One thing that an explanation says: a step, or one part of a try. */
export interface Frame extends Remark {
  /** The index of its step, and of the part within a try. */
  readonly step: number;
  readonly part: number;
  /** For each cell, in reading order. */
  readonly board: readonly (Shown | undefined)[];
}

/**
 * The steps of an explanation or a hint, as pictures to show one at a time. `given` is the board that a hint started from.
 *
 * @example framesOf(puzzle.size, explain(puzzle).steps)[0].board.length // 9
 */
export function framesOf(
  size: number,
  steps: readonly Step[],
  given: readonly (readonly (string | null)[])[] = [],
): Frame[] {
  const placed = Array.from({ length: size * size }, (_, cell): Shown | undefined => {
    const piece = given[Math.floor(cell / size)]?.[cell % size];
    return piece ? { piece, as: "placed" } : undefined;
  });
  return steps.flatMap((whole, step) => {
    const parts = whole.trial ?? [whole];
    const tried = [...placed];
    const frames = parts.map(({ text, clues, cells, claim }, part): Frame => {
      // The last part of a try takes it back.
      const board = [...(part === parts.length - 1 ? placed : tried)];
      for (const cell of claim ? cells.map(({ row, col }) => row * size + col) : []) {
        if (!claim || board[cell]?.as === "placed") continue;
        board[cell] = { piece: claim.piece, as: claim.is };
        if (claim.is === "at") tried[cell] = { piece: claim.piece, as: "tried" };
      }
      return { text, clues, cells, claim, step, part, board };
    });
    const { place } = whole;
    if (place) placed[place.row * size + place.col] = { piece: place.piece, as: "placed" };
    return frames;
  });
}
