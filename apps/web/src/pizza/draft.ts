import { type Clue, clueCells } from "@gridwright/pizza";

/** A cell of a clue that is being edited. A `subject` cell is `H` or `N`, and has no letters of its own. */
export interface DraftCell {
  readonly row: number;
  readonly col: number;
  readonly isSubject: boolean;
  readonly letters: string;
}

export interface Draft {
  readonly subject: string;
  readonly positive: boolean;
  /** A path: each cell is next to the one before. */
  readonly cells: readonly DraftCell[];
}

export function toDraft(size: number, clue: Clue): Draft {
  const cells = clueCells(size, clue);
  return {
    subject: clue.sauce + clue.topping,
    positive: cells.some((cell) => cell.role === "H"),
    cells: cells.map(({ row, col, role, letters }) => ({
      row,
      col,
      isSubject: role !== "R",
      letters: role === "R" ? letters : "**",
    })),
  };
}

export function toClue({ subject, positive, cells }: Draft): Clue {
  const parts = cells.map(({ row, col, isSubject, letters }, index) => {
    const last = cells[index - 1];
    const step = !last ? "" : row === last.row ? "<>"[+(col > last.col)] : "^v"[+(row > last.row)];
    return step + (isSubject ? "NH"[+positive] : `R${letters}`);
  });
  return { sauce: subject[0], topping: subject[1], pattern: parts.join("") };
}

/** Makes a draft well formed: it has a subject cell, and if it is positive only one, by preference `favourite`. */
export function mended(draft: Draft, favourite = -1): Draft {
  const first = draft.cells.findIndex((cell) => cell.isSubject);
  const kept = draft.cells[favourite]?.isSubject ? favourite : Math.max(0, first);
  const cells = draft.cells.map((cell, index) => ({
    ...cell,
    isSubject: index === kept || (cell.isSubject && !draft.positive),
  }));
  return { ...draft, cells };
}
