import type { InputError } from "./input-error.js";
import { printable } from "./words.js";

const CONTEXT_COLUMNS = 60;

/** The error as a compiler prints one: `file:line:column: message`, then the line with the fault marked. */
export function describeError(error: InputError, file: string): string {
  const { line, column = 1, length = 1, lineText } = error;
  const heading = `${printable(file)}${line === undefined ? "" : `:${line}:${column}`}: ${error.message}`;
  if (!lineText) return heading;
  const start = Math.max(0, column - 1 - CONTEXT_COLUMNS);
  const faultEnd = column - 1 + Math.min(length, CONTEXT_COLUMNS);
  const end = faultEnd + CONTEXT_COLUMNS;
  const before = (start > 0 ? "…" : "") + printable(lineText.slice(start, column - 1));
  const fault = printable(lineText.slice(column - 1, faultEnd));
  const after = printable(lineText.slice(faultEnd, end)) + (end < lineText.length ? "…" : "");
  const marks = " ".repeat(before.length) + "^".repeat(Math.max(1, fault.length));
  return `${heading}\n  ${before}${fault}${after}\n  ${marks}`;
}
