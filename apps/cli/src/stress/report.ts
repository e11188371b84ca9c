import { counted, InputError, printable } from "@gridwright/io-core";
import { terminalStyle } from "../io/output.js";
import type { Bench, Trial } from "./trial.js";

const [MAX_LINES, MAX_COLUMNS] = [20, 160];

/** The first or the last lines of what a program wrote, made safe for a terminal. */
function excerpt(title: string, text: string, end: "first" | "last"): string {
  if (text === "") return `${title} is empty.\n`;
  const lines = text.replace(/\n$/, "").split("\n", end === "first" ? MAX_LINES + 1 : undefined);
  const shown = (end === "first" ? lines.slice(0, MAX_LINES) : lines.slice(-MAX_LINES)).map(
    (line) => `  ${printable(line.slice(0, MAX_COLUMNS))}${line.length > MAX_COLUMNS ? "…" : ""}\n`,
  );
  return `${title}${lines.length > MAX_LINES ? `, the ${end} ${MAX_LINES} lines` : ""}:\n${shown.join("")}`;
}

/** The case to blame, with the program's answer if it gave one. */
function picture({ served: { problem }, options }: Bench, { puzzles, culprit, execution }: Trial): string {
  const index = culprit ?? puzzles.length - 1;
  const verdict =
    culprit === undefined ? undefined : problem.checkCases(puzzles, execution.output, options)[index];
  const style = { ...terminalStyle(process.stderr), verdict: verdict?.answer && verdict };
  try {
    return `Case ${index + 1}:\n${problem.renderText(puzzles[index], verdict?.answer, style)}`;
  } catch (error) {
    if (error instanceof InputError) return `Case ${index + 1} is too large to draw here.\n`;
    throw error;
  }
}

/** `origin` names the file that failed first, in the trial `found`. */
export function describeFailure(
  bench: Bench,
  shrunk: Trial,
  { origin, found, limit }: { origin: string; found: Trial; limit: number },
): string {
  const { output, errors } = shrunk.execution;
  const cases = counted(shrunk.puzzles.length, "case");
  return [
    `${shrunk.isSlow ? `too slow: still running after ${limit} s` : shrunk.message}\n`,
    `Found in ${origin}${shrunk === found ? `, of ${cases}` : `, and shrunk to ${cases}`}. The input is on standard output.\n\n`,
    excerpt("The program's output", output, "first"),
    errors && excerpt("Its standard error", errors, "last"),
    `\n${picture(bench, shrunk)}`,
  ].join("");
}
