import { ANY } from "../../model/pieces.js";
import { allBut, type Candidates, only, type PieceSet } from "./candidates.js";
import { type ClueRule, mayMeet } from "./clue-rule.js";
import { type Inference, strikesOf } from "./inference.js";

const EVERY_PIECE: PieceSet = { low: -1, high: -1 };

/** Why a mark is struck. The pieces on the board need no reason. */
export interface Reason {
  readonly inference: Inference;
  /** An inference comes after all that it needs. */
  readonly order: number;
  readonly needs: readonly Reason[];
  /** About how many inferences it would take to tell. */
  readonly cost: number;
  /** The step that has told it, if one has. */
  readonly step?: number;
}

export function costOf(reasons: readonly Reason[]): number {
  if (reasons.length < 2) return reasons[0]?.cost ?? 0;
  const dearest = new Map<Inference, number>();
  for (const { inference, cost } of reasons)
    dearest.set(inference, Math.max(cost, dearest.get(inference) ?? 0));
  return [...dearest.values()].reduce((sum, cost) => sum + cost);
}

/** The untold inferences behind some reasons, in order. Reasons from before `since` are handed back as `earlier`. */
export function unfold(
  reasons: readonly Reason[],
  since = 0,
): { inferences: Inference[]; earlier: Reason[] } {
  const all = new Set(reasons);
  const isOwn = ({ order, step }: Reason): boolean => order >= since && step === undefined;
  for (const reason of all) if (isOwn(reason)) for (const need of reason.needs) all.add(need);
  const own = [...all].filter(isOwn).sort((a, b) => a.order - b.order);
  return {
    inferences: [...new Set(own.map(({ inference }) => inference))],
    earlier: [...all].filter((reason) => !isOwn(reason)),
  };
}

/** Pencil marks, with the cheapest reason known for each one that is struck. */
export class Trace {
  constructor(
    readonly marks: Candidates,
    /** By `cell * cells + piece`. */
    private readonly reasons: (Reason | undefined)[] = new Array(marks.cells ** 2).fill(undefined),
    public order = 0,
  ) {}

  copy(): Trace {
    return new Trace(this.marks.copy(), this.reasons.slice(), this.order);
  }

  /** Puts a piece on the board, where all can see what it rules out. */
  put(cell: number, piece: number): void {
    const { cells } = this.marks;
    this.marks.place(cell, piece);
    for (let other = 0; other < cells; other++)
      this.reasons[cell * cells + other] = this.reasons[other * cells + piece] = undefined;
  }

  /** Why none of `pieces` is in the cell. */
  private whyNot(cell: number, pieces: PieceSet): Reason[] {
    const found: Reason[] = [];
    this.forEach(pieces, (piece) => {
      const reason = this.reasons[cell * this.marks.cells + piece];
      if (reason && !found.includes(reason)) found.push(reason);
    });
    return found;
  }

  private forEach({ low, high }: PieceSet, visit: (piece: number) => void): void {
    for (let word = 0; word < 2; word++) {
      for (let bits = word ? high : low; bits !== 0; bits &= bits - 1) {
        const piece = 32 * word + 31 - Math.clz32(bits & -bits);
        if (piece >= this.marks.cells) return;
        visit(piece);
      }
    }
  }

  /** The cheapest way to see that a plain card cannot lie at a corner. There is none to find if it can. */
  private whyNotAt(rule: ClueRule, corner: number): Reason[] {
    const ways = rule.groups[0]
      .filter((demand) => !mayMeet(this.marks, corner, demand))
      .map(({ offset, fitting }) => this.whyNot(corner + offset, fitting));
    return ways.reduce(
      (best, way) => ((costOf(way) - costOf(best) || way.length - best.length) < 0 ? way : best),
      ways[0] ?? [],
    );
  }

  /** What an inference rests on. A trial's own inferences say that for it. */
  premisesOf(inference: Inference): Reason[] {
    switch (inference.type) {
      case "fit":
      case "misfit":
        return inference.rule.corners.flatMap((corner) => this.whyNotAt(inference.rule, corner));
      case "ban":
        return inference.sure.flatMap(({ offset, others }) => this.whyNot(inference.corner + offset, others));
      case "single": {
        const { cell, piece, lastFor } = inference;
        if (lastFor === "cell") return this.whyNot(cell, piece === ANY ? EVERY_PIECE : allBut(only(piece)));
        return this.marks.placed.flatMap((_, other) => this.whyNot(other, only(piece)));
      }
      case "trial":
        return [];
    }
  }

  /**
   * Strikes what the inference rules out, and tells whether any of it is news. A trial brings its `needs`.
   * An inference that a `step` has told costs nothing from then on.
   */
  make(inference: Inference, { step, needs }: { step?: number; needs?: readonly Reason[] } = {}): boolean {
    const { marks, reasons } = this;
    const order = this.order++;
    const length = inference.type === "trial" ? 1 + inference.inferences.length : 1;
    const reasonWith = (premises: readonly Reason[]): Reason => ({
      inference,
      order,
      needs: premises,
      cost: step === undefined ? length + costOf(premises) : 0,
      step,
    });
    // To keep a named piece out of one cell, a card need only fail to lie in one place.
    const fit = inference.type === "fit" && inference.demand.piece !== ANY ? inference : undefined;
    const common = reasonWith(fit ? [] : (needs ?? this.premisesOf(inference)));
    const strikes = strikesOf(inference, marks).map(([cell, pieces]) => {
      const corner = cell - (fit?.demand.offset ?? 0);
      const reason = fit?.rule.corners.includes(corner)
        ? reasonWith(this.whyNotAt(fit.rule, corner))
        : common;
      return { cell, pieces, reason };
    });
    let isNews = false;
    for (const { cell, pieces, reason } of strikes) {
      this.forEach(pieces, (piece) => {
        const mark = cell * marks.cells + piece;
        if (marks.allows(cell, piece) || reason.cost < (reasons[mark]?.cost ?? 0)) reasons[mark] = reason;
      });
      if (marks.strike(cell, pieces)) isNews = true;
    }
    if (inference.type === "single") marks.placed[inference.cell] = 1;
    return isNews;
  }
}
