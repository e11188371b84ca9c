import { reject, type Verdict } from "@gridwright/io-core";

/** The checkers also read our JSON, which no contest would take from a program. Only JSON has a brace. */
export function refusingJson(verdict: Verdict, output: string): Verdict {
  const wasRead = verdict.ok || verdict.fault === "answer";
  return wasRead && output.includes("{")
    ? reject("format", "expected the contest's format, found JSON")
    : verdict;
}
