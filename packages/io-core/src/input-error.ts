import { grouped, quote } from "./words.js";

/** Where a fault lies. Lines, columns and cases count from 1. */
export interface Place {
  readonly line?: number;
  readonly column?: number;
  /** How many characters the fault covers. */
  readonly length?: number;
  readonly caseNumber?: number;
  /** The whole line as it was typed. */
  readonly lineText?: string;
}

/** Bad input. One that came from a plain object, and not from text, has no line or column. */
export class InputError extends Error implements Place {
  override readonly name = "InputError";
  /** The message without its case number. */
  readonly reason: string;
  readonly line?: number;
  readonly column?: number;
  readonly length?: number;
  readonly caseNumber?: number;
  readonly lineText?: string;

  constructor(reason: string, place: Place = {}) {
    super(place.caseNumber === undefined ? reason : `case ${place.caseNumber}: ${reason}`);
    this.reason = reason;
    this.line = place.line;
    this.column = place.column;
    this.length = place.length;
    this.caseNumber = place.caseNumber;
    this.lineText = place.lineText;
  }
}

/** Throws an `InputError` unless `value` is a whole number from `low` to `high`. */
export function requireInteger(what: string, value: unknown, low: number, high: number): void {
  if (typeof value === "number" && Number.isInteger(value) && value >= low && value <= high) return;
  const found = typeof value === "number" ? value : quote(String(value));
  throw new InputError(`expected ${what} (${grouped(low)} to ${grouped(high)}), found ${found}`);
}

/** Throws an `InputError` that shows an `example`, unless `puzzle` is an object with this `field`. */
export function requirePuzzleObject(puzzle: unknown, field: string, example: string): void {
  const isObject = typeof puzzle === "object" && puzzle !== null;
  if (isObject && field in puzzle) return;
  let found = isObject ? `an object without "${field}"` : String(puzzle);
  if (Array.isArray(puzzle)) found = "an array";
  if (typeof puzzle === "string") found = "a string, which parse turns into an array of puzzles";
  throw new InputError(`expected one puzzle, such as ${example}, found ${found}`);
}

/** The status of an answer that a caller gives, which must be one of `statuses`. An answer with none has the first. */
export function requireStatus<Status extends string>(answer: unknown, statuses: readonly Status[]): Status {
  if (typeof answer !== "object" || answer === null)
    throw new InputError(`expected an answer as an object, found ${quote(String(answer))}`);
  const { status = statuses[0] } = answer as { status?: Status };
  if (statuses.includes(status)) return status;
  throw new InputError(
    `expected an answer's status (${statuses.join(", ")}), found ${quote(String(status))}`,
  );
}

/** A generator's `size` as rows and columns. Throws an `InputError` unless both are from `low` to `high`. */
export function requireSize(
  size: number | readonly [number, number],
  low: number,
  high: number,
): [number, number] {
  const [rows, cols] = Array.isArray(size) ? size : [size, size];
  for (const side of [rows, cols]) requireInteger("a side", side, low, high);
  return [rows, cols];
}
