import { counted, grouped, InputError, quote, type Scanner } from "@gridwright/io-core";
import { type Fail, readLetter } from "../model/pattern.js";
import { kindName, pieceName } from "../model/pieces.js";
import { type Clue, CONTEST_MAX_SIZE, MAX_CLUES, MAX_SIZE, type Puzzle } from "../model/puzzle.js";
import { type Card, CROSS, clueOfCard, MAX_CARD_CELLS } from "./card.js";
import { Margins, requireNoEmptyCell } from "./empty-cells.js";

const CELL = /^([a-h*]{2}|[.x])$/i;

/** Whether a word follows on this line that is no part of a comment. */
const hasCell = (scanner: Scanner): boolean => scanner.hasWord() && scanner.text[scanner.position] !== "#";

const isOn = (scanner: Scanner, keyword: string): boolean =>
  scanner.text.slice(scanner.position, scanner.position + keyword.length).toLowerCase() === keyword;

/** Goes to the next line with more than a comment. False at the end of the text. */
export function skipComments(scanner: Scanner): boolean {
  while (scanner.nextLine()) {
    if (hasCell(scanner)) return true;
    scanner.restOfLine();
  }
  return false;
}

/** Whether a file that starts with the scanner's line is meant as cards. A slip in one cell must not hide that. */
export function isOnCards(scanner: Scanner): boolean {
  const words =
    scanner
      .lineText()
      .split("#")[0]
      .match(/[^\s,;]+/g) ?? [];
  if (/^(size|not\b)/i.test(words[0] ?? "")) return true;
  const isShort = words.every((word) => word.length <= 3);
  return (
    isShort && !/^\d/.test(words[0] ?? "") && words.some((word) => CELL.test(word) || /^[a-z*].$/i.test(word))
  );
}

/** Reads a word, less any comment that is joined to it. */
function readWord(scanner: Scanner, what: string): string {
  if (!hasCell(scanner)) scanner.fail(`expected ${what}`, scanner.position, scanner.position + 1);
  return scanner.word(what).split("#")[0];
}

const isAtComment = (scanner: Scanner): boolean =>
  scanner.text.slice(scanner.wordStart, scanner.position).includes("#") || !hasCell(scanner);

function endLine(scanner: Scanner, after: string): void {
  if (isAtComment(scanner)) scanner.restOfLine();
  else scanner.endLine(after);
}

function readPiece(scanner: Scanner, size: number, word: string, others: string): string {
  const expected = `a piece from Aa to ${pieceName(size, size * size - 1)}${others}`;
  if (word.length !== 2) scanner.fail(`expected ${expected}, found ${quote(word)}`);
  const fail: Fail = (reason, offset) =>
    scanner.fail(reason, scanner.wordStart + offset, scanner.wordStart + offset + 1);
  return kindName({
    sauce: readLetter(size, "sauce", word[0], 0, fail),
    topping: readLetter(size, "topping", word[1], 1, fail),
  });
}

function readSize(scanner: Scanner): number {
  if (readWord(scanner, "").toLowerCase() !== "size")
    scanner.fail('expected "size" and a number, such as "size 3"');
  const word = readWord(scanner, "the board's size");
  const size = Number(/^(\d+)(?:[x×]\1)?$/i.exec(word)?.[1]);
  if (!(size >= 1 && size <= MAX_SIZE))
    scanner.fail(`expected the board's size (1 to ${MAX_SIZE}), found ${quote(word)}`);
  endLine(scanner, "the size");
  return size;
}

/** `width` is that of the rows above, if there are any. */
function readRow(scanner: Scanner, size: number, isNegative: boolean, width: number | undefined): string[] {
  const cells: string[] = [];
  const ragged = `every row of a card must be as long as its first, which has ${counted(width ?? 0, "cell")}`;
  do {
    requireNoEmptyCell(scanner, cells.length === 0);
    const word = readWord(scanner, "a cell");
    if (cells.length === width) scanner.fail(`${ragged}. Leave an empty line between cards`);
    if (cells.length === MAX_CARD_CELLS) scanner.fail(`a card has at most ${grouped(MAX_CARD_CELLS)} cells`);
    const isCross = word.toLowerCase() === CROSS;
    if (isCross && !isNegative) scanner.fail('an "x" needs a heading on its card, such as "not Aa"');
    const others = isNegative ? ', "." or "x"' : ', or "."';
    if (isCross) cells.push(CROSS);
    else cells.push(word === "." ? "**" : readPiece(scanner, size, word, others));
  } while (!isAtComment(scanner));
  if (cells.length < (width ?? 0)) scanner.fail(`${ragged}. Write "." for any piece`);
  scanner.restOfLine();
  return cells;
}

/** Goes to the next row of this card, if it has one. A comment does not end a card, and a heading does. */
function hasAnotherRow(scanner: Scanner): boolean {
  for (let { line } = scanner; scanner.nextLine() && scanner.line === line + 1; line++) {
    if (hasCell(scanner)) return !isOn(scanner, "size") && !isOn(scanner, "not");
    scanner.restOfLine();
  }
  return false;
}

function readCard(scanner: Scanner, size: number, margins: Margins): Clue {
  const { line, caseNumber } = scanner;
  const lineText = scanner.lineText();
  const failCard = (reason: string): never => {
    throw new InputError(reason, { line, column: 1, length: lineText.length, caseNumber, lineText });
  };
  const typed: string[] = [];
  const noteLine = (): number =>
    typed.push(
      scanner
        .lineText()
        .split("#")[0]
        .replace(/^\s+|[\s,;]+$/g, ""),
    );
  let banned: string | undefined;
  if (isOn(scanner, "not")) {
    noteLine();
    if (readWord(scanner, "").length > 3) scanner.fail('expected "not" and a piece, such as "not Aa"');
    banned = readPiece(scanner, size, readWord(scanner, 'a piece after "not"'), "");
    endLine(scanner, "the piece");
    if (!hasAnotherRow(scanner))
      failCard("this heading needs its card right below it, with no empty line between");
  }
  const rows: Card["rows"][number][] = [];
  do {
    noteLine();
    margins.requireInLine(scanner, rows.length === 0);
    rows.push(readRow(scanner, size, banned !== undefined, rows[0]?.length));
    if (rows.length * rows[0].length > MAX_CARD_CELLS)
      failCard(`a card has at most ${grouped(MAX_CARD_CELLS)} cells`);
  } while (hasAnotherRow(scanner));
  if (banned && !rows.flat().includes(CROSS)) failCard(`this card needs an "x" where ${banned} may not be`);
  return { ...clueOfCard({ rows, banned }), source: { line, text: typed.join(" / ") } };
}

/** Reads the cards up to the next `size` line. */
export function readCardPuzzle(scanner: Scanner): Puzzle {
  const margins = new Margins(isOn(scanner, "size") ? scanner.lineText() : "");
  const size = isOn(scanner, "size") ? readSize(scanner) : CONTEST_MAX_SIZE;
  const clues: Clue[] = [];
  while (skipComments(scanner) && !isOn(scanner, "size")) {
    if (clues.length === MAX_CLUES) {
      scanner.word("");
      scanner.fail(`a puzzle has at most ${grouped(MAX_CLUES)} cards`);
    }
    clues.push(readCard(scanner, size, margins));
  }
  return { size, clues };
}
