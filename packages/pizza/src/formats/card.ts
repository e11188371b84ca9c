import { grouped, InputError } from "@gridwright/io-core";
import { compile } from "../model/compile.js";
import { MAX_PATTERN_LENGTH, type Pattern } from "../model/pattern.js";
import { kindName } from "../model/pieces.js";
import type { Clue, Puzzle } from "../model/puzzle.js";

export const CROSS = "x";
/** As a path, a cell and its step take four characters. */
export const MAX_CARD_CELLS: number = MAX_PATTERN_LENGTH / 4;

/** A clue as a rectangle. A cell is two letters or wildcards, or a `CROSS` where `banned` may not be. */
export interface Card {
  readonly rows: readonly (readonly string[])[];
  readonly banned?: string;
}

/** Walks the card to and fro. The subject of a plain card is its first cell with a letter. */
export function clueOfCard({ rows, banned }: Card): Clue {
  const cells = rows.flatMap((row, index) => (index % 2 ? [...row].reverse() : row));
  const here = banned
    ? -1
    : Math.max(
        0,
        cells.findIndex((cell) => cell !== "**"),
      );
  const width = rows[0].length;
  const stepTo = (index: number): string => {
    if (index === 0) return "";
    if (index % width === 0) return "v";
    return Math.floor(index / width) % 2 === 0 ? ">" : "<";
  };
  const parts = cells.map((cell, index) => {
    const role = cell === CROSS ? "N" : `R${cell}`;
    return stepTo(index) + (index === here ? "H" : role);
  });
  const [sauce, topping] = banned ?? cells[here];
  return { sauce, topping, pattern: parts.join("") };
}

function cardText({ cells, height, width, positive, subject }: Pattern): string {
  if (height * width > MAX_CARD_CELLS)
    throw new InputError(
      `a card has at most ${grouped(MAX_CARD_CELLS)} cells, and a clue here is ${height}×${width}`,
    );
  const rows = Array.from({ length: height }, (): string[] => new Array(width).fill("."));
  for (const cell of cells)
    rows[cell.row][cell.col] = cell.role === "N" ? CROSS : kindName(cell).replace("**", ".");
  const lines = rows.map(
    (row) =>
      `${row
        .map((cell) => cell.padEnd(2))
        .join(" ")
        .trimEnd()}\n`,
  );
  return `${positive ? "" : `not ${kindName(subject)}\n`}${lines.join("")}`;
}

/**
 * These puzzles with each clue drawn as a card, which `parse` reads. Throws an `InputError` for a bad puzzle, or a
 * clue too large for a card.
 *
 * @example formatCards(generate({ size: 3, difficulty: "easy" }))
 */
export function formatCards(puzzles: readonly Puzzle[]): string {
  return puzzles
    .flatMap((puzzle) => {
      const cards = compile(puzzle).map(cardText);
      return [`size ${puzzle.size}\n`, ...cards];
    })
    .join("\n");
}
