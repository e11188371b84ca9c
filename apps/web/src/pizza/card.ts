import { type Clue, clueCells, parse } from "@gridwright/pizza";

/** What a cell holds that any piece fits. */
export const ANY_PIECE = "**";
/** What a cell holds where the banned piece may not be. */
export const CROSS = "x";

/** A clue as a rectangle to edit. A cell holds a piece such as `Ab` or `A*`, `ANY_PIECE`, or a `CROSS` where `banned` may not be. */
export interface Card {
  readonly rows: readonly (readonly string[])[];
  readonly banned: string;
}

export function shapeOf(size: number, clue: Clue): [rows: number, cols: number] {
  const cells = clueCells(size, clue);
  return [1 + Math.max(...cells.map(({ row }) => row)), 1 + Math.max(...cells.map(({ col }) => col))];
}

export function toCard(size: number, clue: Clue): Card {
  const [height, width] = shapeOf(size, clue);
  const rows = Array.from({ length: height }, (): string[] => new Array(width).fill(ANY_PIECE));
  for (const { row, col, role, letters } of clueCells(size, clue))
    rows[row][col] = role === "N" ? CROSS : letters;
  return { rows, banned: clue.sauce + clue.topping };
}

/** It goes through the library's own reader of cards. */
export function toClue(size: number, { rows, banned }: Card): Clue {
  const heading = rows.flat().includes(CROSS) ? `not ${banned}\n` : "";
  const [{ clues }] = parse(`size ${size}\n\n${heading}${rows.map((row) => row.join(" ")).join("\n")}`);
  const [{ sauce, topping, pattern }] = clues;
  return { sauce, topping, pattern };
}

/** Puts a piece in a cell, or crosses it out there. A card forbids one piece, so all its crosses become that. A second press clears the cell. */
export function stamped(card: Card, row: number, col: number, piece: string, isCrossed: boolean): Card {
  const wanted = isCrossed ? CROSS : piece;
  const isThere = card.rows[row][col] === wanted && (!isCrossed || card.banned === piece);
  return {
    rows: card.rows.with(row, card.rows[row].with(col, isThere ? ANY_PIECE : wanted)),
    banned: isCrossed ? piece : card.banned,
  };
}

/** Adds or drops rows at the bottom, and columns at the right. A new cell has what `earlier` had there, if anything. */
export const resized = (card: Card, height: number, width: number, earlier: Card = card): Card => ({
  banned: card.rows.flat().includes(CROSS) ? card.banned : earlier.banned,
  rows: Array.from({ length: height }, (_, row) =>
    Array.from({ length: width }, (_, col) => card.rows[row]?.[col] ?? earlier.rows[row]?.[col] ?? ANY_PIECE),
  ),
});
