// The one line that says why a program crashed or did not compile, out of all that was written about it.
import { printable } from "@gridwright/io-core";
import { cutAt } from "./excerpt.js";

const MAX_COLUMNS = 200;
/** Only so much of each end is searched. */
const SEARCHED = 100_000;

/** How runtimes name a fault. The first of these that matches gives its last match, since a program's own remarks come before. */
const CRASHES = [
  /^SUMMARY: (\w+Sanitizer: .*)/gm,
  // Java's exception, and the first call that is not in one of Java's own modules.
  /^Exception in thread ".*?" (.*)(?:\n\tat .*\/.*)*(?:\n\t(at .*))?/gm,
  // Rust.
  /^thread .* (panicked at .*)\n(.*)/gm,
  // C++.
  /^terminate called after throwing an instance of (.*)(?:\n +what\(\): +(.*))?/gm,
  // Python and Node.
  /^((?:[\w.]*(?:Error|Exception)|FATAL ERROR)\b.*)/gm,
];

/** A compiler's last lines only sum up, so here the first match counts. */
const COMPILE_ERRORS = [
  // Python and Node name the place, show the line, and then name the error.
  /^ *(File ".*", line \d+)\n(?:.*\n){0,3}?(\w+Error: .*)/m,
  /^(.*:\d+)\n(?:.*\n){1,3}?(SyntaxError: .*)/m,
  // Rust names the place afterwards.
  /^(error\b.*)\n +--> (.*)/m,
  // C, C++ and Java. The linker's own lines do not say "error".
  /(undefined reference to .*|multiple definition of [^;\n]*)|^(.*\b(?:error|\w+Error):.*)/m,
];

/** How compilers name the character that stands for bytes which are not UTF-8. */
const REPLACEMENT = /(\\u\{?|U\+)fffd/i;

function lineOf(parts: readonly (string | undefined)[]): string {
  return cutAt(printable(parts.filter(Boolean).join(" ").trim()), MAX_COLUMNS);
}

/** Long lines are cut, so that no pattern takes long over them. */
function linesOf(text: string): string[] {
  const ends = text.length > 2 * SEARCHED ? `${text.slice(0, SEARCHED)}\n${text.slice(-SEARCHED)}` : text;
  return ends
    .trim()
    .split(/\r?\n/)
    .map((line) => line.slice(0, 2 * MAX_COLUMNS));
}

/** From a program's standard error. If no runtime has named the fault, it is the last line. */
export function causeOfCrash(errors: string): string {
  const lines = linesOf(errors);
  const matches = CRASHES.map((pattern) => [...lines.join("\n").matchAll(pattern)].at(-1));
  return lineOf(matches.find(Boolean)?.slice(1) ?? lines.slice(-1));
}

/** From what a compiler said. If no line names an error, it is the first line. */
export function causeOfCompileError(text: string): string {
  const lines = linesOf(text);
  const match = COMPILE_ERRORS.map((pattern) => pattern.exec(lines.join("\n"))).find(Boolean);
  const cause = lineOf(match?.slice(1) ?? lines.slice(0, 1));
  return REPLACEMENT.test(cause) ? lineOf(["the source has to be saved as UTF-8:", cause]) : cause;
}
