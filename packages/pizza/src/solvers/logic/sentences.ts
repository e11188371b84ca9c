// The words for each kind of inference. A sentence says one thing about one piece, and marks only the cells for that.
import { ANY, cellName, fits, type Kind, kindName, kindOf, pieceName } from "../../model/pieces.js";
import type { Candidates } from "./candidates.js";
import { type Demand, mayMeet } from "./clue-rule.js";
import type { Choice } from "./follow.js";
import { type Ban, type Fit, type Inference, isDeadEnd, type Single } from "./inference.js";
import type { Claim } from "./steps.js";
import { ascending, capitalized, cellsPhrase, kindPhrase, list } from "./words.js";

/** A longer list of pieces is not read out. */
const MAX_NAMED = 3;

export interface Sentence {
  readonly text: string;
  readonly cells: readonly number[];
  readonly claim?: Claim;
}

/** Whether two inferences say the same kind of thing, from one clue and for one reason, so that one sentence serves. */
function goTogether(one: Inference, other: Inference): boolean {
  if (one.type === "fit") return other.type === "fit" && one.demand === other.demand;
  if (one.type !== "ban" || other.type !== "ban" || one.clue !== other.clue) return false;
  const causeOf = ({ corner, sure, demand }: Ban): string =>
    `${demand && kindName(demand.kind)} ${sure.map(({ offset }) => corner + offset)}`;
  return !isDeadEnd(one) && causeOf(one) === causeOf(other);
}

/** The inferences in order, in runs that each make one sentence. */
export function inSentences(inferences: readonly Inference[]): Inference[][] {
  const runs: Inference[][] = [];
  for (const [index, inference] of inferences.entries()) {
    if (index > 0 && goTogether(inferences[index - 1], inference)) runs[runs.length - 1].push(inference);
    else runs.push([inference]);
  }
  return runs;
}

/** Puts inferences into plain words, by the marks as they stand before them. */
export class Phrases {
  constructor(
    private readonly size: number,
    private readonly marks: Candidates,
  ) {}

  private at(corner: number, { kind, offset }: Demand): string {
    return `${kindPhrase(kind)} at ${cellName(this.size, corner + offset)}`;
  }

  /** A sentence about one piece in one cell. `say` gets the names of both. */
  about(
    { cell, piece }: Choice,
    say: (piece: string, cell: string) => string,
    is: Claim["is"] = "at",
  ): Sentence {
    const name = pieceName(this.size, piece);
    return { text: say(name, cellName(this.size, cell)), cells: [cell], claim: { piece: name, is } };
  }

  /** Where a plain card leaves room for one of its pieces, and why nowhere else. */
  fit({ clue, rule, demand }: Fit): Sentence {
    const { marks } = this;
    const corners = rule.possibleCorners(marks);
    const cells = corners.map((corner) => corner + demand.offset);
    const name = `clue ${clue + 1}`;
    const what = kindPhrase(demand.kind);
    const where = cellsPhrase(this.size, cells);
    const others = rule.groups[0].filter((other) => other !== demand);
    const anchor = others.find(({ piece, offset }) => piece !== ANY && marks.placed[corners[0] + offset]);
    // The other pieces of the card that rule out a place where this one would have room.
    const lost = rule.corners.filter((corner) => !corners.includes(corner) && mayMeet(marks, corner, demand));
    const blockers = others.filter((other) => lost.some((corner) => !mayMeet(marks, corner, other)));
    const kinds = [...new Set(blockers.map(({ kind }) => kindPhrase(kind)))];
    const conclusion = `${what} ${cells.length === 1 ? "is at" : "can only be in"} ${where}`;
    let text: string;
    if (rule.coversBoard) text = `${name} shows ${what} at ${where}.`;
    else if (anchor) text = `line up ${name} with ${kindPhrase(anchor.kind)}: ${conclusion}.`;
    else if (kinds.length > 0)
      text = `${name} needs room for ${kinds.length > MAX_NAMED ? "all its pieces" : list(kinds, "and")}, so ${conclusion}.`;
    else if (cells.length === 1) text = `${name} now fits only with ${what} at ${where}.`;
    else text = `slide ${name} about: ${conclusion}.`;
    return {
      text: capitalized(text),
      cells,
      claim: { piece: kindName(demand.kind), is: cells.length === 1 ? "at" : "among" },
    };
  }

  /** Where a crossed card forbids one piece, for one reason. */
  bans(bans: readonly Ban[]): Sentence {
    const [{ clue, corner, sure }] = bans;
    const { kind } = bans[0].demand as Demand;
    const cells = ascending(bans.map((ban) => ban.corner + (ban.demand as Demand).offset));
    const causes = sure.map((each) => (each.piece === ANY ? this.at(corner, each) : kindPhrase(each.kind)));
    const cause = causes.length > MAX_NAMED ? "its other pieces" : list(causes, "and");
    const name = `clue ${clue + 1}`;
    const ban = `${kindPhrase(kind)} out of ${cellsPhrase(this.size, cells)}`;
    return {
      text: cause ? `Line up ${name} with ${cause}: it keeps ${ban}.` : `${capitalized(name)} keeps ${ban}.`,
      cells,
      claim: { piece: kindName(kind), is: "not" },
    };
  }

  /** `needed` is the kind of piece that the cell is known to hold, if any. */
  single(single: Single, needed: Kind | undefined): Sentence {
    const { size, marks } = this;
    const placed = marks.placed.flatMap((isPlaced, cell) => (isPlaced ? marks.piecesAt(cell) : []));
    const rivals = [...marks.placed.keys()].filter(
      (piece) => piece !== single.piece && !placed.includes(piece) && (!needed || fits(size, needed, piece)),
    );
    const names = list(
      rivals.map((piece) => kindName(kindOf(size, piece))),
      "and",
    );
    return this.about(single, (piece, cell) => {
      if (placed.length === marks.cells - 1) return `The last piece, ${piece}, goes at ${cell}.`;
      if (single.lastFor === "piece") return `The only cell left for ${piece} is ${cell}.`;
      if (needed && rivals.length === 0)
        return `${piece} is the last piece with ${kindPhrase(needed)}, so it goes at ${cell}.`;
      if (rivals.length === 0 || rivals.length > MAX_NAMED)
        return `The only piece left for ${cell} is ${piece}.`;
      return needed
        ? `${capitalized(cell)} needs ${kindPhrase(needed)}. ${names} cannot go there, so ${piece} does.`
        : `${names} cannot go at ${cell}, so ${piece} does.`;
    });
  }

  deadEnd(end: Inference): Sentence {
    const { size } = this;
    if (end.type === "ban") {
      const cells = end.sure.map(({ offset }) => end.corner + offset);
      const shown = list(
        end.sure.map((demand) => this.at(end.corner, demand)),
        "with",
      );
      return {
        text: `But clue ${end.clue + 1} forbids ${cells.length === 1 ? shown : "what is in the marked cells"}.`,
        cells,
      };
    }
    if ("clue" in end) return { text: `But then clue ${end.clue + 1} fits nowhere.`, cells: [] };
    if (end.cell === ANY)
      return { text: `But then no cell is left for ${pieceName(size, end.piece)}.`, cells: [] };
    return { text: `But then no piece is left for ${cellName(size, end.cell)}.`, cells: [end.cell] };
  }
}
