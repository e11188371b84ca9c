import { InputError } from "./input-error.js";
import type { Scanner } from "./scanner.js";
import { quote } from "./words.js";

/** Whether the answer at the scanner's word is a line of JSON. No contest's output has a brace. */
export const isOnJson = (scanner: Scanner): boolean => scanner.text[scanner.position] === "{";

/** Gives the rest of the line, as a JSON value, to `read`. An `InputError` from that is placed on the line. */
export function readJsonLine<Given, Answer>(scanner: Scanner, read: (given: Given) => Answer): Answer {
  const line = scanner.restOfLine();
  try {
    return read(JSON.parse(line));
  } catch (error) {
    if (error instanceof SyntaxError) scanner.fail(`expected one whole JSON object, found ${quote(line)}`);
    if (error instanceof InputError) scanner.fail(error.reason);
    throw error;
  }
}
