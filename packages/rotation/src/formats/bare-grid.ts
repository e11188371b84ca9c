import { openText } from "@gridwright/io-core";
import { MAX_SIDE } from "../model/moves.js";
import type { Puzzle } from "../model/puzzle.js";
import { typedAs } from "./typed-numbers.js";

/** The board in rows of numbers with no size above them, if they are 1 to n or 0 to n − 1, once each. */
export function readBareGrid(text: string): { puzzle: Puzzle; isFromZero: boolean } | undefined {
  const scanner = openText(text);
  const numbers: number[] = [];
  let [rows, cols] = [0, 0];
  while (scanner.nextLine()) {
    let count = 0;
    while (scanner.hasWord()) {
      const word = scanner.word("");
      if (!/^\d+$/.test(word) || ++count > MAX_SIDE) return undefined;
      numbers.push(Number(word));
    }
    cols ||= count;
    if (count !== cols || ++rows > MAX_SIDE) return undefined;
  }
  const isFromZero = numbers.includes(0);
  const tiles = numbers.map((number) => number + +isFromZero);
  const isWhole = new Set(tiles).size === tiles.length && tiles.every((tile) => tile <= tiles.length);
  if (!isWhole || rows < 2 || cols < 2) return undefined;
  return { puzzle: typedAs({ rows, cols, tiles }, Int32Array.from(numbers).sort()), isFromZero };
}
