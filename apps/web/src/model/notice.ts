import { describeError, InputError } from "@gridwright/io-core";

/** The one message that the page shows. */
export interface Notice {
  readonly text: string;
  readonly isError?: boolean;
  readonly offersUndo?: boolean;
  /** The line at fault, with marks under it. */
  readonly excerpt?: string;
  /** That line's number, if it is in the draft. */
  readonly line?: number;
}

export const failure = (text: string): Notice => ({ text, isError: true });

/** An action has thrown. */
export const mishap = (error: unknown): Notice => failure(`That did not work: ${(error as Error).message}.`);

/** What is wrong with a file, or with the draft if it has no name. Rethrows anything but an `InputError`. */
export function describeFault(error: unknown, name?: string): Notice {
  if (!(error instanceof InputError)) throw error;
  const [, ...excerpt] = describeError(error, "").split("\n");
  const place = [name, error.line && `line ${error.line}, column ${error.column ?? 1}`]
    .filter(Boolean)
    .join(", ");
  return {
    ...failure(`${place ? `At ${place}: ` : ""}${error.message}`),
    excerpt: excerpt.join("\n") || undefined,
    line: name === undefined ? error.line : undefined,
  };
}
