import { ANY, cellName, type Kind, kindName, pieceName, sauceLetter, toppingLetter } from "../pieces.js";
import { clueText, type Puzzle } from "../puzzle.js";
import type { Candidates } from "./candidates.js";
import type { Finding } from "./clue-rule.js";
import type { Deduction } from "./deduce.js";
import type { DeadEnd } from "./follow.js";

/** Longer lists of cells are only counted. */
const MAX_LISTED_CELLS = 3;

function list(items: readonly string[], conjunction: string): string {
  return items.length < 2
    ? items.join("")
    : `${items.slice(0, -1).join(", ")} ${conjunction} ${items.at(-1)}`;
}

const cluesNamed = (clues: readonly number[]): string =>
  `clue${clues.length === 1 ? "" : "s"} ${list(
    clues.map((clue) => String(clue + 1)),
    "and",
  )}`;

function kindPhrase(kind: Kind): string {
  if (kind.topping === ANY) return `sauce ${sauceLetter(kind.sauce)}`;
  return kind.sauce === ANY ? `topping ${toppingLetter(kind.topping)}` : kindName(kind);
}

/** Puts deductions into plain words. */
export class Narrator {
  constructor(
    private readonly puzzle: Puzzle,
    private readonly marks: Candidates,
  ) {}

  /**
   * Call it before the next step is taken. `clues` are those that the step rests on, and `isForced` tells
   * whether a guess was the only one that works.
   */
  sentence(deduction: Deduction, clues: readonly number[], isForced: boolean): string {
    const { size } = this.puzzle;
    if (deduction.type === "clue") {
      return `Clue ${deduction.clue + 1} (${clueText(this.puzzle.clues[deduction.clue])}) ${this.findings(deduction.findings)}.`;
    }
    const [piece, cell] = [pieceName(size, deduction.piece), cellName(size, deduction.cell)];
    if (deduction.type === "trial") {
      const via = deduction.clues.length > 0 ? `, by ${cluesNamed(deduction.clues)},` : "";
      return `Try ${piece} at ${cell}: then${via} ${this.deadEnd(deduction.end)}. So ${piece} is not there.`;
    }
    if (deduction.type === "guess") {
      return isForced
        ? `No simple step is left, so try each choice for ${cell} against all the clues: only ${piece} leads to a board.`
        : `The clues leave a choice at ${cell}: try ${piece}, the smallest piece that leads to a board.`;
    }
    const because = clues.length > 0 ? `after ${cluesNamed(clues)}` : "as each piece is used once";
    const left =
      deduction.lastFor === "cell" ? "no other piece is left for that cell" : "no other cell is left for it";
    return `Put ${piece} at ${cell}: ${because}, ${left}.`;
  }

  private cells(cells: readonly number[], conjunction: string): string {
    if (cells.length > MAX_LISTED_CELLS) return `${cells.length} cells`;
    const names = cells.map((cell) => cellName(this.puzzle.size, cell));
    return names.length === 1
      ? names[0]
      : list(
          names.map((name) => `(${name})`),
          conjunction,
        );
  }

  private findings(findings: readonly Finding[]): string {
    const phrases: string[] = [];
    const bans = new Map<string, number[]>();
    for (const finding of findings) {
      if (finding.type === "confines") {
        phrases.push(
          `narrows ${pieceName(this.puzzle.size, finding.piece)} to ${this.cells(this.marks.cellsFor(finding.piece), "or")}`,
        );
      } else if (finding.type === "requires")
        phrases.push(`needs ${kindPhrase(finding.kind)} at ${this.cells([finding.cell], "")}`);
      else if (finding.type === "bans")
        bans.set(kindPhrase(finding.kind), [...(bans.get(kindPhrase(finding.kind)) ?? []), finding.cell]);
    }
    for (const [kind, cells] of bans) phrases.push(`keeps ${kind} out of ${this.cells(cells, "and")}`);
    return phrases.join(", and ");
  }

  private deadEnd(end: DeadEnd): string {
    const { size } = this.puzzle;
    if ("clue" in end) return `clue ${end.clue + 1} cannot be met`;
    return "cell" in end
      ? `no piece is left for ${cellName(size, end.cell)}`
      : `no cell is left for ${pieceName(size, end.piece)}`;
  }
}
