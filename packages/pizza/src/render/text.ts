import type { Verdict } from "@gridwright/io-core";
import type { Pattern } from "../model/pattern.js";
import { ANY, type Kind, kindName, kindOf } from "../model/pieces.js";
import type { Answer, Puzzle } from "../model/puzzle.js";
import { describeScene } from "./scene.js";
import { SAUCE_COLORS } from "./style.js";

const CARD_GAP = 2;

/** Options for drawing in a terminal. */
export interface TextOptions {
  /** Use ANSI colours. */
  readonly color?: boolean;
  /** The columns that cards may fill. The default is 80. */
  readonly width?: number;
  /** The verdict on the answer. If it is a no, the broken clues and the pieces at fault are marked. */
  readonly verdict?: Verdict;
}

/** Lines that all take `width` columns. */
interface TextBox {
  readonly width: number;
  readonly lines: readonly string[];
}

/**
 * The board, empty unless a solution is given, and each clue as a card beside it. Throws as `renderSvg` does.
 *
 * @example renderText(puzzle, solve(puzzle), { width: 100 })
 */
export function renderText(
  puzzle: Puzzle,
  given?: Answer,
  { color = false, width = 80, verdict }: TextOptions = {},
): string {
  const { patterns, pieces, caption, isWrong, faultyCells, brokenClues } = describeScene(
    puzzle,
    given,
    verdict,
  );
  const { size } = puzzle;
  const face = (kind: Kind): string => {
    if (!color || kind.sauce === ANY) return kindName(kind);
    const [red, green, blue] = [1, 3, 5].map((at) =>
      Number.parseInt(SAUCE_COLORS[kind.sauce].slice(at, at + 2), 16),
    );
    return `\x1b[38;5;16;48;2;${red};${green};${blue}m${kindName(kind)}\x1b[0m`;
  };
  const board = framed("board", size, size, (row, col) => {
    const name = pieces ? face(kindOf(size, pieces[row * size + col])) : "__";
    return faultyCells.has(row * size + col) ? `(${name})` : ` ${name} `;
  });
  const cards = patterns.map((pattern, index) =>
    framed(
      `${index + 1}${brokenClues.has(index) ? " broken" : ""}`,
      pattern.height,
      pattern.width,
      clueCell(pattern, face),
    ),
  );
  const key =
    patterns.length > 0 ? "[Aa] is here   !Aa! is not here   Aa is a reference   ·· is any piece\n" : "";
  const faults = faultyCells.size > 0 ? "(Aa) is at fault\n" : "";
  return (
    flow([board, ...cards], width) + key + faults + (caption && (isWrong || !pieces) ? `${caption}\n` : "")
  );
}

function clueCell({ cells }: Pattern, face: (kind: Kind) => string): (row: number, col: number) => string {
  return (row, col) => {
    const cell = cells.find((candidate) => candidate.row === row && candidate.col === col);
    if (!cell) return "    ";
    if (cell.role === "R") return kindName(cell) === "**" ? " ·· " : ` ${face(cell)} `;
    return cell.role === "H" ? `[${face(cell)}]` : `!${face(cell)}!`;
  };
}

function framed(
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

function flow(cards: readonly TextBox[], width: number): string {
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
