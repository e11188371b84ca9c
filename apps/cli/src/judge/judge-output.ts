// The one road from an output's text to its verdict, for `check`, `stress`, `mark` and a package's checker.
import { type Problem, reject, type Verdict } from "@gridwright/io-core";
import type { Extras } from "../extras.js";
import { type Source, within } from "../io/input.js";

/** What judging needs of a problem. A package's checker carries no more, and so no solver. */
export interface Judged {
  readonly problem: Pick<Problem, "parse" | "validate" | "checkText" | "checkCases">;
  readonly extras: Pick<Extras, "parse" | "check">;
}

/** On Windows a program's line feeds are written as CRLF, and a judge there takes them so. */
export const withPlainLineEnds = (text: string): string =>
  process.platform === "win32" ? text.replaceAll("\r\n", "\n") : text;

/** `options` are the checker's. With `isFromProgram`, only the contest's format will do. */
export function judgeOutput(
  { problem, extras }: Judged,
  input: Source,
  output: string,
  { options, isFromProgram }: { readonly options?: unknown; readonly isFromProgram: boolean },
): Verdict {
  const verdict = within(input, (text) => problem.checkText(text, output, options));
  // The checkers also read our JSON, which no contest would take. Only JSON has a brace.
  if (isFromProgram && (verdict.ok || verdict.fault === "answer") && output.includes("{"))
    return reject("format", "expected the contest's format, found JSON");
  const advice = !verdict.ok && extras.check?.advise?.(verdict, input.text, output);
  return advice ? reject(verdict.fault, `${verdict.reason}: ${advice}`, verdict) : verdict;
}

export const sentence = (verdict: Verdict): string =>
  `${verdict.ok ? "ok" : `wrong ${verdict.fault}`}: ${verdict.message}\n`;
