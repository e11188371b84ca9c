import { writeError } from "./io/messages.js";

export const EXIT = {
  done: 0,
  /** A verdict of no, or a case with no answer. */
  no: 1,
  badInput: 2,
  hungUp: 129,
  interrupted: 130,
  terminated: 143,
} as const;

/** Bad input, with a message that already names its file. */
export class Failure extends Error {}

/** Names on standard error the cases that got no answer, each with its reason. */
export function reportUnanswered(reasons: readonly (string | false)[], firstIndex = 0): void {
  const lines = reasons.flatMap((reason, index) =>
    reason ? `case ${firstIndex + index + 1}: ${reason}\n` : [],
  );
  if (lines.length === 0) return;
  writeError(lines.join(""));
  process.exitCode ||= EXIT.no;
}
