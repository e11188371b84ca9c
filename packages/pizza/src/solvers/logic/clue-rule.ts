import type { Pattern } from "../../model/pattern.js";
import { ANY, type Kind, namedPiece } from "../../model/pieces.js";
import { cellAt, groupsOf, placements } from "../../model/placements.js";
import { allBut, type Candidates, type PieceSet, piecesOf } from "./candidates.js";

/** A cell of a clue that asks for something. */
export interface Demand {
  readonly kind: Kind;
  /** The one piece that fits it, or `ANY`. */
  readonly piece: number;
  /** From the board's cell under the clue's top-left corner. */
  readonly offset: number;
  readonly fitting: PieceSet;
  readonly others: PieceSet;
}

export const mayMeet = (marks: Candidates, corner: number, { offset, fitting }: Demand): boolean =>
  marks.allowsAny(corner + offset, fitting);
export const mayMiss = (marks: Candidates, corner: number, { offset, others }: Demand): boolean =>
  marks.allowsAny(corner + offset, others);

/** What a player gets from one clue by sliding it over the pencil marks. */
export class ClueRule {
  readonly corners: readonly number[];
  readonly groups: readonly (readonly Demand[])[];
  readonly positive: boolean;
  readonly coversBoard: boolean;

  constructor(size: number, pattern: Pattern) {
    this.positive = pattern.positive;
    this.corners = placements(size, pattern);
    this.coversBoard = this.corners.length === 1;
    this.groups = groupsOf(size, pattern).map((group) =>
      group.map((kind) => {
        const fitting = piecesOf(size, kind);
        return {
          kind,
          piece: namedPiece(size, kind),
          offset: cellAt(size, 0, kind),
          fitting,
          others: allBut(fitting),
        };
      }),
    );
  }

  /** Where the clue can still lie with all of `group` met. */
  possibleCorners(marks: Candidates, group: readonly Demand[] = this.groups[0]): number[] {
    return this.corners.filter((corner) => group.every((demand) => mayMeet(marks, corner, demand)));
  }

  /** Strikes what the clue rules out, and tells whether that was anything. */
  apply(marks: Candidates): boolean | "broken" {
    let changed = false;
    for (const group of this.groups) {
      const corners = this.possibleCorners(marks, group);
      const result = this.positive ? confine(marks, group, corners) : forbid(marks, group, corners);
      if (result === "broken") return result;
      changed ||= result;
    }
    return changed;
  }
}

function confine(marks: Candidates, group: readonly Demand[], corners: number[]): boolean | "broken" {
  if (corners.length === 0) return "broken";
  let changed = false;
  for (const { piece, offset, fitting, others } of group) {
    if (piece !== ANY) {
      for (const cell of marks.cellsFor(piece))
        if (!corners.includes(cell - offset) && marks.strike(cell, fitting)) changed = true;
    } else if (corners.length === 1 && marks.strike(corners[0] + offset, others)) changed = true;
  }
  return changed;
}

function forbid(marks: Candidates, group: readonly Demand[], corners: number[]): boolean | "broken" {
  let changed = false;
  for (const corner of corners) {
    const unsure = group.filter((demand) => mayMiss(marks, corner, demand));
    if (unsure.length === 0) return "broken";
    if (unsure.length === 1 && marks.strike(corner + unsure[0].offset, unsure[0].fitting)) changed = true;
  }
  return changed;
}
