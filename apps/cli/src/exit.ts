// How a run of the command ends.
import { printable } from "@gridwright/io-core";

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

/** What the user is told of something that was thrown. It is safe for a terminal. */
export function messageOf(error: unknown): string {
  const cause = error instanceof Error ? error.message : String(error);
  const message = error instanceof Failure ? cause : `gridwright: ${cause}`;
  return message.split("\n").map(printable).join("\n");
}
