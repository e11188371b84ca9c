import { accept, reject, rejectingBadInput, type Verdict } from "./verdict.js";
import { counted, quote } from "./words.js";

const NAMES: Readonly<Record<string, string>> = {
  "\n": "the end of the line",
  "\r": "a carriage return (a Windows line end)",
  " ": "a space",
  "\t": "a tab",
  "\u00a0": "a no-break space",
  "\ufeff": "a byte order mark",
};

function nameAt(text: string, at: number, endName: string): string {
  if (at >= text.length) return endName;
  if (text[at] === "\n" && (at === 0 || text[at - 1] === "\n")) return "an empty line";
  return NAMES[text[at]] ?? quote(text.slice(at, at + 41).split(/\s/)[0]);
}

/** Where `text` first strays from `exact`, or undefined if it never does. `endName` is what follows both. */
export function findDifference(
  text: string,
  exact: string,
  emptyLinesOptional = false,
  endName = "the end of the file",
): { line: number; reason: string } | undefined {
  if (text === exact) return undefined;
  let line = 1;
  for (let at = 0, exactAt = 0; at < text.length || exactAt < exact.length; exactAt++) {
    if (text[at] === exact[exactAt]) {
      if (text[at++] === "\n") line++;
    } else if (!(emptyLinesOptional && exact[exactAt] === "\n" && exact[exactAt - 1] === "\n")) {
      if (at === text.length && exactAt === exact.length - 1 && !text.endsWith("\n"))
        return { line, reason: "the last line has no newline at its end" };
      return {
        line,
        reason: `expected ${nameAt(exact, exactAt, endName)}, found ${nameAt(text, at, endName)}`,
      };
    }
  }
  return undefined;
}

/** Accepts input that `read` accepts and that `write` gives back to the letter. */
export function validateExactly<Puzzle>(
  text: string,
  read: (text: string) => Puzzle[],
  write: (puzzles: Puzzle[]) => string,
  emptyLinesOptional = false,
): Verdict {
  return rejectingBadInput(() => {
    const puzzles = read(text);
    if (/^\d+ /.test(text)) {
      return reject("format", "expected the number of cases alone on the first line", { line: 1 });
    }
    const difference = findDifference(text, write(puzzles), emptyLinesOptional);
    if (difference) return reject("format", difference.reason, difference);
    return accept(counted(puzzles.length, "valid case"));
  });
}
