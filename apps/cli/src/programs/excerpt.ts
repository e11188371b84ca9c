// The part of what a program wrote that is worth showing, made safe for a terminal.
import { counted, printable } from "@gridwright/io-core";

/** The lines that are shown from the start. */
const MAX_LINES = 20;
/** The lines that are shown from the end of standard error. */
const LAST_LINES = 8;
/** Where a line of output is cut. */
const OUTPUT_COLUMNS = 160;
/** Where a line of standard error is cut. */
const ERROR_COLUMNS = 400;

/** The lines in which a sanitizer of GCC or Clang names a fault. */
const SANITIZER = /(ERROR|WARNING|SUMMARY): \w+Sanitizer|: runtime error: /;

export const hasSanitizerReport = (errors: string): boolean => SANITIZER.test(errors);

export const cutAt = (line: string, columns: number): string =>
  line.length > columns ? `${line.slice(0, columns)}…` : line;

const shown = (line: string, columns: number): string => `  ${printable(cutAt(line, columns))}\n`;

export function outputExcerpt(title: string, text: string): string {
  if (text === "") return `${title} is empty.\n`;
  const lines = text.replace(/\n$/, "").split("\n", MAX_LINES + 1);
  const body = lines.slice(0, MAX_LINES).map((line) => shown(line, OUTPUT_COLUMNS));
  return `${title}${lines.length > MAX_LINES ? `, the first ${MAX_LINES} lines` : ""}:\n${body.join("")}`;
}

/** Java names a fault at the start and Python at the end, so both ends are kept, and any report of a sanitizer. */
export function errorsExcerpt(errors: string): string {
  if (errors === "") return "";
  const lines = errors.trimEnd().split(/\r?\n/);
  const reports = lines.flatMap((line, index) => (SANITIZER.test(line) ? index : []));
  const first = lines.length > MAX_LINES + LAST_LINES ? (reports[0] ?? 0) : 0;
  const from = (start: number, count: number): number[] =>
    Array.from({ length: count }, (_, at) => start + at);
  // What follows AddressSanitizer's summary is only a map of memory.
  const last = lines[reports.at(-1) ?? -1]?.includes("SUMMARY")
    ? []
    : from(lines.length - LAST_LINES, LAST_LINES);
  const kept = [...new Set([...from(first, MAX_LINES), ...reports.slice(-LAST_LINES), ...last])]
    .filter((index) => index >= 0 && index < lines.length)
    .sort((a, b) => a - b);
  const gap = (count: number): string => (count > 0 ? `  … ${counted(count, "line")} left out\n` : "");
  const body = kept.map(
    (index, at) => gap(index - (kept[at - 1] ?? -1) - 1) + shown(lines[index], ERROR_COLUMNS),
  );
  return `Its standard error:\n${body.join("")}${gap(lines.length - 1 - kept[kept.length - 1])}`;
}
