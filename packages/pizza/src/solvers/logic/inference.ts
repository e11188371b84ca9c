// The smallest units of an argument. Each can be checked against pencil marks, and most then strike some.
import { ANY } from "../../model/pieces.js";
import { allBut, type Candidates, only, type PieceSet } from "./candidates.js";
import { type ClueRule, type Demand, mayMiss } from "./clue-rule.js";
import type { Choice } from "./follow.js";

interface OnClue {
  readonly clue: number;
  readonly rule: ClueRule;
}

/** A plain card can lie in few places, which limits where one of its cells can be. */
export interface Fit extends OnClue {
  readonly type: "fit";
  readonly demand: Demand;
}

/** A crossed card lies at `corner` with all of `sure` met, so `demand` is not. With no such demand, it is broken. */
export interface Ban extends OnClue {
  readonly type: "ban";
  readonly corner: number;
  readonly sure: readonly Demand[];
  readonly demand?: Demand;
}

/** A cell has one piece left, or a piece has one cell. With `ANY` for the other, it has none. */
export interface Single extends Choice {
  readonly type: "single";
  readonly lastFor: "cell" | "piece";
}

/** A plain card has nowhere to lie. */
export interface Misfit extends OnClue {
  readonly type: "misfit";
}

/** The choice leads by these inferences to a dead end, which is the last of them. */
export interface Trial extends Choice {
  readonly type: "trial";
  readonly inferences: readonly Inference[];
}

export type Inference = Fit | Ban | Single | Misfit | Trial;

export function isDeadEnd(inference: Inference): boolean {
  if (inference.type === "single") return inference.cell === ANY || inference.piece === ANY;
  return inference.type === "misfit" || (inference.type === "ban" && !inference.demand);
}

/** All that one clue shows on these marks, whether it is news or not. */
export function inferencesOf(clue: number, rule: ClueRule, marks: Candidates): Inference[] {
  if (rule.positive) {
    const { length } = rule.possibleCorners(marks);
    if (length === 0) return [{ type: "misfit", clue, rule }];
    const demands = rule.groups[0].filter(({ piece }) => piece !== ANY || length === 1);
    return demands.map((demand) => ({ type: "fit", clue, rule, demand }));
  }
  return rule.groups.flatMap((group) =>
    rule.corners.flatMap((corner): Ban[] => {
      const unsure = group.filter((demand) => mayMiss(marks, corner, demand));
      if (unsure.length > 1) return [];
      const [demand] = unsure;
      return [{ type: "ban", clue, rule, corner, demand, sure: group.filter((other) => other !== demand) }];
    }),
  );
}

/** The marks that an inference rules out, as cells with their pieces. Some may be gone already. */
export function strikesOf(inference: Inference, marks: Candidates): [cell: number, pieces: PieceSet][] {
  const everyCell = marks.placed.keys();
  if (isDeadEnd(inference)) return [];
  switch (inference.type) {
    case "fit": {
      const { piece, offset, fitting, others } = inference.demand;
      const corners = inference.rule.possibleCorners(marks);
      if (piece === ANY) return [[corners[0] + offset, others]];
      return [...everyCell].filter((cell) => !corners.includes(cell - offset)).map((cell) => [cell, fitting]);
    }
    case "ban":
      return inference.demand ? [[inference.corner + inference.demand.offset, inference.demand.fitting]] : [];
    case "single": {
      const piece = only(inference.piece);
      return Array.from(everyCell, (cell) => [cell, cell === inference.cell ? allBut(piece) : piece]);
    }
    case "trial":
      return [[inference.cell, only(inference.piece)]];
    default:
      return [];
  }
}

function holds(inference: Inference, marks: Candidates): boolean {
  switch (inference.type) {
    case "fit":
      return inference.demand.piece !== ANY || inference.rule.possibleCorners(marks).length === 1;
    case "ban":
      return inference.sure.every((demand) => !mayMiss(marks, inference.corner, demand));
    case "single": {
      const { cell, piece, lastFor } = inference;
      if (lastFor === "cell") return marks.piecesAt(cell).every((other) => other === piece);
      return marks.cellsFor(piece).every((other) => other === cell);
    }
    case "misfit":
      return inference.rule.possibleCorners(marks).length === 0;
    case "trial": {
      const tried = marks.copy();
      tried.place(inference.cell, inference.piece);
      return replay(inference.inferences, tried);
    }
  }
}

/** Makes the inferences on `marks`, and tells whether each follows from what stands before it. */
export function replay(inferences: readonly Inference[], marks: Candidates): boolean {
  return inferences.every((inference) => {
    if (!holds(inference, marks)) return false;
    for (const [cell, pieces] of strikesOf(inference, marks)) marks.strike(cell, pieces);
    return true;
  });
}
