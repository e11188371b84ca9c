import { describeError, InputError } from "@gridwright/io-core";
import type { Signal } from "@preact/signals";

/** The one message that the page shows under its tabs, until it is closed or the user moves on. */
export interface Notice {
  readonly text: string;
  readonly isError?: boolean;
  readonly action?: { readonly label: string; readonly run: () => void };
  /** It holds work that waits for the user, so only the user closes it. */
  readonly isKept?: boolean;
}

export const failure = (text: string): Notice => ({ text, isError: true });

/** Closes a notice that the user has moved on from. */
export function dismiss(notice: Signal<Notice | undefined>): void {
  if (!notice.peek()?.isKept) notice.value = undefined;
}

/** An action has thrown. */
export const mishap = (error: unknown): Notice => failure(`That did not work: ${(error as Error).message}.`);

/** What is wrong with some input, and the line at fault with marks under it. Rethrows anything but an `InputError`. */
export function describeFault(error: unknown): { text: string; excerpt: string } {
  if (!(error instanceof InputError)) throw error;
  const [, ...excerpt] = describeError(error, "").split("\n");
  const place = error.line ? `Line ${error.line}, column ${error.column ?? 1}: ` : "";
  return { text: place + error.message, excerpt: excerpt.join("\n") };
}
