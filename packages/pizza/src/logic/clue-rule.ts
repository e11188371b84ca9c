import { cellAt, groupsOf, type Pattern, placements } from "../pattern.js";
import { ANY, type Kind, namedPiece } from "../pieces.js";
import { allBut, type Candidates, type PieceSet, piecesOf } from "./candidates.js";

/** What one look at a clue shows. */
export type Finding =
  | { readonly type: "broken" }
  | { readonly type: "confines"; readonly piece: number }
  | { readonly type: "requires" | "bans"; readonly kind: Kind; readonly cell: number };

interface Demand {
  readonly kind: Kind;
  readonly offset: number;
  readonly fitting: PieceSet;
  readonly others: PieceSet;
}

/** What a player gets from one clue by sliding it over the pencil marks. */
export class ClueRule {
  private readonly corners: number[];
  private readonly groups: Demand[][];
  private readonly positive: boolean;

  constructor(
    private readonly size: number,
    pattern: Pattern,
  ) {
    this.positive = pattern.positive;
    this.corners = placements(size, pattern);
    this.groups = groupsOf(pattern).map((group) =>
      group.map((kind) => {
        const fitting = piecesOf(size, kind);
        return { kind, offset: cellAt(size, 0, kind), fitting, others: allBut(fitting) };
      }),
    );
  }

  /** Strikes what the clue rules out, and says what that was. */
  apply(marks: Candidates): Finding[] {
    return this.positive
      ? this.applyPositive(marks)
      : this.groups.flatMap((group) => this.applyNegative(marks, group));
  }

  private possibleCorners(marks: Candidates, group: Demand[]): number[] {
    return this.corners.filter((corner) =>
      group.every(({ offset, fitting }) => marks.allowsAny(corner + offset, fitting)),
    );
  }

  private applyPositive(marks: Candidates): Finding[] {
    const [group] = this.groups;
    const corners = this.possibleCorners(marks, group);
    if (corners.length === 0) return [{ type: "broken" }];
    const findings: Finding[] = [];
    for (const { kind, offset, fitting, others } of group) {
      const piece = namedPiece(this.size, kind);
      if (piece !== ANY) {
        const ruledOut = marks.cellsFor(piece).filter((cell) => !corners.includes(cell - offset));
        for (const cell of ruledOut) marks.strike(cell, fitting);
        if (ruledOut.length > 0) findings.push({ type: "confines", piece });
      } else if (corners.length === 1 && marks.strike(corners[0] + offset, others)) {
        findings.push({ type: "requires", kind, cell: corners[0] + offset });
      }
    }
    return findings;
  }

  private applyNegative(marks: Candidates, group: Demand[]): Finding[] {
    const findings: Finding[] = [];
    for (const corner of this.possibleCorners(marks, group)) {
      const unsure = group.filter(({ offset, others }) => marks.allowsAny(corner + offset, others));
      if (unsure.length === 0) return [{ type: "broken" }];
      const [{ kind, offset, fitting }] = unsure;
      if (unsure.length === 1 && marks.strike(corner + offset, fitting))
        findings.push({ type: "bans", kind, cell: corner + offset });
    }
    return findings;
  }
}
