import { InputError } from "./input-error.js";
import { Scanner } from "./scanner.js";
import { counted, grouped, quote } from "./words.js";

/** The most cases that a file may hold. */
export const MAX_CASES = 1_000_000;
/** The largest file that is read, in bytes. */
export const MAX_FILE_BYTES: number = 256 * 2 ** 20;

/**
 * Reads a file of cases, with or without a count line above them.
 * `readCase` starts on a case's first word, and must finish its last line.
 */
export function readCases<T>(text: string, maxCases: number, readCase: (scanner: Scanner) => T): T[] {
  const scanner = openText(text);
  const promised = readCount(scanner, maxCases);
  const cases: T[] = [];
  while (scanner.nextLine()) {
    if (cases.length === (promised ?? maxCases)) {
      scanner.caseNumber = undefined;
      const found = quote(scanner.word(""));
      const limit = promised === undefined ? "a file holds at most" : "the count line promises";
      scanner.fail(`${limit} ${counted(cases.length, "case")}, but ${found} follows the last one`);
    }
    scanner.caseNumber = cases.length + 1;
    cases.push(readCase(scanner));
  }
  if (promised !== undefined && cases.length < promised) {
    const reason = `the count line promises ${counted(promised, "case")}, but the file ends after ${grouped(cases.length)}`;
    throw new InputError(reason, { line: scanner.line, column: 1, caseNumber: cases.length + 1 });
  }
  return cases;
}

/** A scanner on the first word of `text`, which must be neither empty nor too large. */
export function openText(text: string): Scanner {
  if (typeof text !== "string") throw new InputError("expected the input as a string");
  if (text.length > MAX_FILE_BYTES) throw new InputError("the input is larger than the limit of 256 MiB");
  const scanner = new Scanner(text);
  if (!scanner.nextLine()) throw new InputError("the input is empty", { line: 1, column: 1 });
  return scanner;
}

/** A spreadsheet may put every cell in quotes. They become spaces, so that every word keeps its column. */
export const withoutQuotes = (text: string): string =>
  typeof text === "string" && text.length <= MAX_FILE_BYTES ? text.replaceAll('"', " ") : text;

/** Every case starts with two numbers or more, so a number alone on the first line is a count. */
function readCount(scanner: Scanner, maxCases: number): number | undefined {
  const first = scanner.lineText();
  if (first.includes("\0")) {
    scanner.word("");
    scanner.fail("the input has NUL characters: it is not text, or is UTF-16 without a byte order mark");
  }
  if (!/^[\s,;]*[-+"']?\d/.test(first)) {
    scanner.word("");
    scanner.fail(
      `expected the number of cases, found ${quote(first.trim())}: remove any title above the data`,
    );
  }
  return scanner.hasOnlyOneWord() ? scanner.integer("the number of cases", 1, maxCases) : undefined;
}
