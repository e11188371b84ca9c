import { ANY, cellName, type Kind, kindName, sauceLetter, toppingLetter } from "../../model/pieces.js";

export function list(items: readonly (string | number)[], conjunction: string): string {
  return items.length < 2
    ? items.join("")
    : `${items.slice(0, -1).join(", ")} ${conjunction} ${items.at(-1)}`;
}

/** Such as "clues 1 and 4", from indexes. */
export function numbered(noun: string, indexes: readonly number[], conjunction = "and"): string {
  const numbers = indexes.map((index) => index + 1);
  const isRun = numbers.length > 3 && numbers[numbers.length - 1] - numbers[0] === numbers.length - 1;
  if (isRun) return `${noun}s ${numbers[0]} to ${numbers.at(-1)}`;
  return `${noun}${numbers.length > 1 && conjunction === "and" ? "s" : ""} ${list(numbers, conjunction)}`;
}

export const capitalized = (text: string): string => text[0].toUpperCase() + text.slice(1);

export function kindPhrase(kind: Kind): string {
  if (kind.topping === ANY) return `sauce ${sauceLetter(kind.sauce)}`;
  return kind.sauce === ANY ? `topping ${toppingLetter(kind.topping)}` : kindName(kind);
}

export const ascending = (numbers: Iterable<number>): number[] => [...new Set(numbers)].sort((a, b) => a - b);

/** Names every one of some cells, in few words. Rows that have the same columns are named together. */
export function cellsPhrase(size: number, cells: readonly number[], conjunction: "and" | "or"): string {
  if (cells.length === 1) return cellName(size, cells[0]);
  const sorted = ascending(cells);
  const blocks = new Map<string, { rows: number[]; cols: number[] }>();
  for (let row = 0; row < size; row++) {
    const cols = sorted.filter((cell) => Math.floor(cell / size) === row).map((cell) => cell % size);
    if (cols.length > 0)
      blocks.set(String(cols), { rows: [...(blocks.get(String(cols))?.rows ?? []), row], cols });
  }
  const phrases = Array.from(blocks.values(), ({ rows, cols }) => {
    const [inRows, inCols] = [numbered("row", rows, conjunction), numbered("column", cols, conjunction)];
    if (cols.length === size) return inRows;
    return rows.length === size ? inCols : `${inRows}, ${inCols}`;
  });
  return phrases.join(`; ${conjunction} `);
}
