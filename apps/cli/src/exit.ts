import { writeError } from "./io/messages.js";

export const EXIT = {
  done: 0,
  /** A verdict of no, or a case with no answer. */
  no: 1,
  badInput: 2,
  hungUp: 129,
  interrupted: 130,
  quit: 131,
  terminated: 143,
} as const;

/** Bad input, with a message that already names its file. */
export class Failure extends Error {}

/** A longer run of cases with one reason is named by its ends. */
const MAX_LISTED_RUN = 100;

/** Names on standard error the cases that got no answer, each with its reason. */
export function reportUnanswered(reasons: readonly (string | false)[], firstIndex = 0): void {
  const lines: string[] = [];
  for (let start = 0, end = 0; start < reasons.length; start = end) {
    const reason = reasons[start];
    while (end < reasons.length && reasons[end] === reason) end++;
    const [first, last] = [firstIndex + start + 1, firstIndex + end];
    if (!reason) continue;
    if (end - start > MAX_LISTED_RUN) lines.push(`cases ${first} to ${last}: ${reason}\n`);
    else for (let number = first; number <= last; number++) lines.push(`case ${number}: ${reason}\n`);
  }
  if (lines.length === 0) return;
  writeError(lines.join(""));
  process.exitCode ||= EXIT.no;
}
