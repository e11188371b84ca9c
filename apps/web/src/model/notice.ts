import { describeError, InputError } from "@gridwright/io-core";

/** The one message that the page shows under its tabs, until it is closed or the user moves on. */
export interface Notice {
  readonly text: string;
  readonly isError?: boolean;
  readonly action?: { readonly label: string; readonly run: () => void };
}

export const failure = (text: string): Notice => ({ text, isError: true });

/** An action has thrown. */
export const mishap = (error: unknown): Notice => failure(`That did not work: ${(error as Error).message}.`);

/** What is wrong with some input, and the line at fault with marks under it. Rethrows anything but an `InputError`. */
export function describeFault(error: unknown): { text: string; excerpt: string } {
  if (!(error instanceof InputError)) throw error;
  const [, ...excerpt] = describeError(error, "").split("\n");
  const place = error.line ? `Line ${error.line}, column ${error.column ?? 1}: ` : "";
  return { text: place + error.message, excerpt: excerpt.join("\n") };
}
