import { InputError } from "@gridwright/io-core";

/** A line as it was typed, and its number from 1. */
export interface TypedLine {
  readonly number: number;
  readonly text: string;
}

/** An `InputError` that marks the whole line. */
export const faultInLine = (reason: string, { number, text }: TypedLine): InputError =>
  new InputError(reason, { line: number, column: 1, length: text.length, lineText: text });
