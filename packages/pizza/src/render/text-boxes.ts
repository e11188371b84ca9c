// Boards and cards as boxes of text, four columns to a cell.
import type { Pattern } from "../model/pattern.js";
import { type Kind, kindName } from "../model/pieces.js";

const CARD_GAP = 2;

export const CARD_KEY = "In a clue, [Aa] or Aa is that piece, !Aa! is not that piece, and ·· is any piece.";

/** Lines that all take `width` columns. */
export interface TextBox {
  readonly width: number;
  readonly lines: readonly string[];
}

export const cardBox = (title: string, pattern: Pattern, face: (kind: Kind) => string = kindName): TextBox =>
  framed(title, pattern.height, pattern.width, clueCell(pattern, face));

function clueCell({ cells }: Pattern, face: (kind: Kind) => string): (row: number, col: number) => string {
  return (row, col) => {
    const cell = cells.find((candidate) => candidate.row === row && candidate.col === col);
    if (!cell) return " ·· ";
    if (cell.role === "R") return kindName(cell) === "**" ? " ·· " : ` ${face(cell)} `;
    return cell.role === "H" ? `[${face(cell)}]` : `!${face(cell)}!`;
  };
}

export function framed(
  title: string,
  rows: number,
  cols: number,
  cell: (row: number, col: number) => string,
): TextBox {
  const inner = Math.max(4 * cols, title.length + 2);
  const body = Array.from({ length: rows }, (_, row) => {
    const cells = Array.from({ length: cols }, (_, col) => cell(row, col));
    return `│${cells.join("")}${" ".repeat(inner - 4 * cols)}│`;
  });
  return {
    width: inner + 2,
    lines: [`┌${` ${title} `.padEnd(inner, "─")}┐`, ...body, `└${"─".repeat(inner)}┘`],
  };
}

export function flow(cards: readonly TextBox[], width: number): string {
  const shelves: TextBox[][] = [];
  let used = Number.POSITIVE_INFINITY;
  for (const card of cards) {
    if (used + card.width > width) {
      shelves.push([]);
      used = 0;
    }
    shelves[shelves.length - 1].push(card);
    used += card.width + CARD_GAP;
  }
  const lines = shelves.flatMap((shelf) =>
    Array.from({ length: Math.max(...shelf.map((card) => card.lines.length)) }, (_, line) =>
      shelf
        .map((card) => card.lines[line] ?? " ".repeat(card.width))
        .join(" ".repeat(CARD_GAP))
        .trimEnd(),
    ),
  );
  return `${lines.join("\n")}\n`;
}
