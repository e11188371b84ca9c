import { InputError } from "./input-error.js";
import { grouped, quote } from "./words.js";

const TAB = 9;
const LINE_FEED = 10;
const RETURN = 13;
const SPACE = 32;
const COMMA = 44;
const ZERO = 48;
const SEMICOLON = 59;
const BYTE_ORDER_MARK = 0xfeff;
/** Past this many characters, a regular expression finds a word's end sooner than a loop does. */
const LONG_WORD = 32;
/** Printable ASCII but for `,` and `;`, so nothing that can end a word. */
const PLAIN_RUN = /[!-+\--:<-~]+/y;

function endsLine(code: number): boolean {
  return code === LINE_FEED || code === RETURN || code === 0x85 || code === 0x2028 || code === 0x2029;
}

/**
 * Reads words and numbers line by line, and knows where each one stands.
 * A word never continues onto the next line: only `nextLine` moves down.
 */
export class Scanner {
  /** The line being read, from 1. */
  line = 1;
  /** The case being read, which errors name. */
  caseNumber: number | undefined;
  /** What errors call the end of the text. */
  endName = "the end of the file";
  /** Where the latest word starts in the text. */
  wordStart = 0;
  private wordEnd = 0;
  private at: number;
  private lineStart: number;

  /** With `punctuation`, commas and semicolons part words as spaces do. */
  constructor(
    readonly text: string,
    private readonly punctuation = true,
  ) {
    this.at = this.lineStart = text.charCodeAt(0) === BYTE_ORDER_MARK ? 1 : 0;
  }

  /** How far into the text the scanner has read. */
  get position(): number {
    return this.at;
  }

  private isGap(code: number): boolean {
    if (code === SPACE || code === TAB) return true;
    if (code === COMMA || code === SEMICOLON) return this.punctuation;
    return code === 0xa0 || code === 0x202f || code === 0x2007;
  }

  /** Whether another word follows on this line. */
  hasWord(): boolean {
    for (; this.at < this.text.length; this.at++) {
      const code = this.text.charCodeAt(this.at);
      if (!this.isGap(code)) return !endsLine(code);
    }
    return false;
  }

  /** Goes to the next word, on this line or a later one. False at the end of the text. */
  nextLine(): boolean {
    while (!this.hasWord()) {
      if (this.at >= this.text.length) return false;
      this.passLineEnd();
    }
    return true;
  }

  /** Returns before a line feed are all one line end: Windows adds another each time that it converts a file. */
  private passLineEnd(): void {
    const start = this.at;
    while (this.text.charCodeAt(this.at) === RETURN) this.at++;
    const isOneEnd = this.at === start || this.text.charCodeAt(this.at) === LINE_FEED;
    this.line += isOneEnd ? 1 : this.at - start;
    if (isOneEnd) this.at++;
    this.lineStart = this.at;
  }

  /** As `nextLine`, but the end of the text is an error. */
  expectLine(what: string): void {
    if (!this.nextLine()) this.failAtEnd(what);
  }

  /** Fails if a word remains on this line. */
  endLine(after: string): void {
    if (this.hasWord()) this.fail(`expected the line to end after ${after}, found ${quote(this.word(""))}`);
  }

  /** Whether exactly one word remains on this line. Reads nothing. */
  hasOnlyOneWord(): boolean {
    const start = this.at;
    this.skipWord();
    const alone = !this.hasWord();
    this.at = start;
    return alone;
  }

  private skipWord(): void {
    for (const start = this.at; this.at < this.text.length; this.at++) {
      const code = this.text.charCodeAt(this.at);
      if (this.isGap(code) || endsLine(code)) return;
      if (this.at - start < LONG_WORD) continue;
      PLAIN_RUN.lastIndex = this.at;
      if (PLAIN_RUN.test(this.text)) this.at = PLAIN_RUN.lastIndex - 1;
    }
  }

  /** Reads the next word of this line. An error calls it `what`. */
  word(what: string): string {
    if (!this.hasWord()) this.failAtEnd(what);
    this.wordStart = this.at;
    this.skipWord();
    this.wordEnd = this.at;
    return this.text.slice(this.wordStart, this.wordEnd);
  }

  /** Reads the rest of the line as one word, without the white space at its end. */
  restOfLine(): string {
    this.hasWord();
    const line = this.lineText();
    this.wordStart = this.at;
    this.wordEnd = this.at = this.lineStart + line.length;
    return line.slice(this.wordStart - this.lineStart).trimEnd();
  }

  /** Reads a whole number from `low` to `high`. */
  integer(what: string, low: number, high: number): number {
    if (!this.hasWord()) this.failAtEnd(what);
    const { text, at: start } = this;
    let value = 0;
    let at = start;
    let code = SPACE;
    for (; at < text.length; at++) {
      code = text.charCodeAt(at);
      if (code < ZERO || code > ZERO + 9) break;
      value = value * 10 + code - ZERO;
    }
    if ((at < text.length && !endsLine(code) && !this.isGap(code)) || value < low || value > high) {
      return this.unusualInteger(what, low, high);
    }
    this.wordStart = start;
    this.wordEnd = this.at = at;
    return value;
  }

  /**
   * Reads digits, parted by single spaces, into `values` from `start` up to `end`, as long as `accepts` takes each. Returns
   * the index that it has reached. It is a quick way through millions of numbers, which leaves all else to `integer`.
   */
  plainIntegers(values: number[], start: number, end: number, accepts: (value: number) => boolean): number {
    const { text } = this;
    let index = start;
    for (let at = this.at, value = 0, first = at; index < end && at < text.length; at++) {
      const code = text.charCodeAt(at);
      if (code >= ZERO && code <= ZERO + 9 && at < first + 9) value = (value * 10 + code - ZERO) | 0;
      else {
        if (at === first || (code !== SPACE && code !== LINE_FEED) || !accepts(value)) break;
        values[index++] = value;
        this.wordStart = first;
        this.wordEnd = this.at = at;
        if (code === LINE_FEED) break;
        value = 0;
        first = at + 1;
      }
    }
    return index;
  }

  private unusualInteger(what: string, low: number, high: number): number {
    const word = this.word(what);
    if (!/^-?\d+$/.test(word)) this.fail(`expected ${what} as a whole number, found ${quote(word)}`);
    const value = Number(word);
    if (value >= low && value <= high) return value + 0;
    const found = word.length > 20 ? quote(word) : word;
    return this.fail(`expected ${what} (${grouped(low)} to ${grouped(high)}), found ${found}`);
  }

  /** The line being read, as it was typed. */
  lineText(): string {
    let end = this.at;
    while (end < this.text.length && !endsLine(this.text.charCodeAt(end))) end++;
    return this.text.slice(this.lineStart, end);
  }

  /** Throws an `InputError` that marks the latest word, or another stretch of this line. */
  fail(reason: string, start: number = this.wordStart, end: number = this.wordEnd): never {
    const { line, caseNumber } = this;
    const column = start - this.lineStart + 1;
    throw new InputError(reason, {
      line,
      column,
      length: end - start,
      caseNumber,
      lineText: this.lineText(),
    });
  }

  private failAtEnd(what: string): never {
    const found = this.at >= this.text.length ? this.endName : "the end of the line";
    this.fail(`expected ${what}, found ${found}`, this.at, this.at + 1);
  }
}
