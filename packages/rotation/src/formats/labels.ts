// Some formats take any numbers or letters, and the reader numbers the tiles afresh from 1. A target is typed with the same
// labels as its board, so those are remembered here. They stay out of the puzzle, which is the same whatever they were.
import type { Puzzle } from "../model/puzzle.js";

/** A tile as it was typed: a number, or a capital letter. */
export type Label = number | string;

const typed = new WeakMap<Puzzle, readonly Label[]>();

export const labelOf = (word: string): Label =>
  /^\d/.test(word) ? Number.parseInt(word, 10) : word.toUpperCase();

export const byLabel = (a: Label, b: Label): number =>
  typeof a === "number" && typeof b === "number" ? a - b : String(a).localeCompare(String(b), "en");

/** Numbers the tiles from 1. `labels` has the label of tile 1, of tile 2 and so on, and is by default in their own order. */
export function numberTiles(
  typedTiles: readonly Label[],
  labels: Label[] = [...new Set(typedTiles)].sort(byLabel),
): { tiles: number[]; labels: Label[] } {
  const tileOf = new Map(labels.map((label, index) => [label, index + 1]));
  return { tiles: typedTiles.map((label) => tileOf.get(label) ?? 0), labels };
}

export function withLabels(puzzle: Puzzle, labels: readonly Label[] | undefined): Puzzle {
  if (labels?.some((label, index) => label !== index + 1)) typed.set(puzzle, labels);
  return puzzle;
}

/** Undefined if the tiles have kept their numbers. */
export const labelsOf = (puzzle: Puzzle): readonly Label[] | undefined => typed.get(puzzle);

/** The board's tiles as they were typed. */
export function typedTiles(puzzle: Puzzle): readonly Label[] {
  const labels = labelsOf(puzzle);
  return labels ? puzzle.tiles.map((tile) => labels[tile - 1]) : puzzle.tiles;
}

export function countEach<T>(items: readonly T[]): Map<T, number> {
  const counts = new Map<T, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return counts;
}
