// The file of scramble lengths, which `generate` writes and the checkers read.
import { counted, grouped, InputError, openText } from "@gridwright/io-core";
import { saveFile } from "../io/output.js";
import { isSpecial, readBeforeReplacing, replaceFile } from "../io/replace-file.js";

function readLengths(text: string, isOneALine: boolean): number[] {
  const scanner = openText(text);
  const lengths: number[] = [];
  while (scanner.nextLine()) {
    lengths.push(scanner.integer("a scramble length", 0, 1e9));
    if (isOneALine) scanner.endLine("a scramble length");
  }
  return lengths;
}

export function readScrambles(text: string, boards: number): number[] {
  const lengths = readLengths(text, false);
  if (lengths.length === boards) return lengths;
  throw new InputError(
    `expected a scramble length for each of ${counted(boards, "board")}, found ${grouped(lengths.length)}`,
  );
}

/** Replaces only a file such as it writes. Boards and solutions are whole numbers too, but never one a line. */
export function saveScrambles(path: string, lengths: readonly (number | undefined)[]): void {
  const text = lengths.map((length) => `${length}\n`).join("");
  if (isSpecial(path)) saveFile(path, text);
  else {
    readBeforeReplacing(path, "scramble lengths", (old) => readLengths(old, true));
    replaceFile(path, text);
  }
}
