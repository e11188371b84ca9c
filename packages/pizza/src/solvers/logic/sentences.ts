import { ANY, cellName, pieceName } from "../../model/pieces.js";
import type { Candidates } from "./candidates.js";
import { type Demand, mayMeet } from "./clue-rule.js";
import { type Ban, type Fit, type Inference, isDeadEnd, type Single } from "./inference.js";
import { ascending, capitalized, cellsPhrase, kindPhrase, list } from "./words.js";

/** Some words, with the cells that they are about. */
export interface Sentence {
  readonly text: string;
  readonly cells: readonly number[];
}

/** How many inferences at the start of the list make one sentence: all that one clue shows at one look. */
export function sentenceLength([first, ...rest]: readonly Inference[]): number {
  if ((first.type !== "fit" && first.type !== "ban") || isDeadEnd(first)) return 1;
  const goesOn = (next: Inference): boolean =>
    next.type === first.type && next.clue === first.clue && !isDeadEnd(next);
  const end = rest.findIndex((next) => !goesOn(next));
  return 1 + (end < 0 ? rest.length : end);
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

  /** Where a plain card can still lie, and why nowhere else. */
  whereItLies({ clue, rule }: Fit): Sentence {
    const { marks } = this;
    const name = `Clue ${clue + 1}`;
    if (rule.coversBoard) return { text: `${name} shows the whole board.`, cells: [] };
    const corners = rule.possibleCorners(marks);
    if (corners.length === rule.corners.length)
      return { text: `${name} must lie wholly on the board.`, cells: [] };
    const [group] = rule.groups;
    const anchor = group.find(({ piece, offset }) => piece !== ANY && marks.placed[corners[0] + offset]);
    if (anchor) {
      const text = `With ${this.at(corners[0], anchor)}, clue ${clue + 1} can lie in only one place.`;
      return { text, cells: [corners[0] + anchor.offset] };
    }
    const lost = rule.corners.filter((corner) => !corners.includes(corner));
    const blocksAll = group.find((demand) => lost.every((corner) => !mayMeet(marks, corner, demand)));
    const blocked = blocksAll
      ? [blocksAll]
      : group.filter((demand) => lost.some((corner) => !mayMeet(marks, corner, demand)));
    const kinds = list([...new Set(blocked.map(({ kind }) => kindPhrase(kind)))], "or");
    const places = corners.length === 1 ? "one place" : `${corners.length} places`;
    return {
      text: `${name} can still lie in only ${places}: anywhere else, its ${kinds} has no room.`,
      cells: [],
    };
  }

  /** What follows for one cell of a plain card. */
  outcome({ rule, demand }: Fit): Sentence {
    const cells = rule.possibleCorners(this.marks).map((corner) => corner + demand.offset);
    const [what, where] = [kindPhrase(demand.kind), cellsPhrase(this.size, cells, "or")];
    return { text: `${what} is ${cells.length === 1 ? "at" : "in"} ${where}`, cells };
  }

  bans(bans: readonly Ban[]): Sentence {
    const byCause = new Map<string, { given: string; what: string; cells: number[] }>();
    for (const { corner, sure, demand } of bans) {
      if (!demand) continue;
      const [given, what] = [
        list(
          sure.map((each) => this.at(corner, each)),
          "and",
        ),
        kindPhrase(demand.kind),
      ];
      const cells = [...(byCause.get(given + what)?.cells ?? []), corner + demand.offset];
      byCause.set(given + what, { given, what, cells });
    }
    const sentences = Array.from(byCause.values(), ({ given, what, cells }) =>
      capitalized(
        `${given && `with ${given}, `}clue ${bans[0].clue + 1} keeps ${what} out of ${cellsPhrase(this.size, cells, "and")}.`,
      ),
    );
    const cells = bans.flatMap(({ corner, sure, demand }) =>
      [...sure, demand ?? []].flat().map(({ offset }) => corner + offset),
    );
    return { text: sentences.join(" "), cells: ascending(cells) };
  }

  /** Without a capital or a full stop. */
  single({ cell, piece, lastFor }: Single): Sentence {
    const [what, where] = [pieceName(this.size, piece), cellName(this.size, cell)];
    const text =
      lastFor === "cell" ? `only ${what} is left for ${where}` : `only ${where} is left for ${what}`;
    return { text, cells: [cell] };
  }

  deadEnd(end: Inference): Sentence {
    const { size } = this;
    if (end.type === "ban") {
      const shown = list(
        end.sure.map((demand) => this.at(end.corner, demand)),
        "and",
      );
      return {
        text: `But clue ${end.clue + 1} forbids ${shown}.`,
        cells: end.sure.map(({ offset }) => end.corner + offset),
      };
    }
    if ("clue" in end) {
      const kinds = [...new Set(end.rule.groups[0].map(({ kind }) => kindPhrase(kind)))];
      return {
        text: `Then clue ${end.clue + 1} has nowhere left to lie: no place has room for its ${list(kinds, "and")}.`,
        cells: [],
      };
    }
    if (end.cell === ANY)
      return { text: `Then no cell is left for ${pieceName(size, end.piece)}.`, cells: [] };
    return { text: `Then no piece is left for ${cellName(size, end.cell)}.`, cells: [end.cell] };
  }
}
