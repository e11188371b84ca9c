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

/** One cell, row or column by its name. Any other set is left to the marks, which are easier to read than a list. */
export function cellsPhrase(size: number, cells: readonly number[]): string {
  if (cells.length === 1) return cellName(size, cells[0]);
  const rows = ascending(cells.map((cell) => Math.floor(cell / size)));
  const cols = ascending(cells.map((cell) => cell % size));
  if (cells.length === size && rows.length === 1) return `row ${rows[0] + 1}`;
  return cells.length === size && cols.length === 1 ? `column ${cols[0] + 1}` : "the marked cells";
}
