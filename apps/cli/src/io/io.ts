import type { ReadStream } from "node:tty";

/** Where a stream's text is shown. */
export interface Screen {
  readonly isTerminal: boolean;
  readonly color: boolean;
  /** In characters, and only for a terminal. */
  readonly width?: number;
  readonly height?: number;
}

/** The standard streams, the clock and the signals of one run of the command. Tests have their own. */
export interface Io {
  /** All of standard input, or undefined if it is larger than a file may be. */
  readInput(): Promise<Buffer | undefined>;
  /** Writes the result to standard output. */
  print(result: string | Iterable<Uint8Array | string>): Promise<void>;
  writeError(text: string): void;
  screenOf(stream: "stdout" | "stderr"): Screen;
  /** Standard input, if it is a terminal that can still be read. */
  keyboard(): ReadStream | undefined;

  /** Seconds since the command started. */
  elapsed(): number;
  /** Calls `action` after so many seconds, unless the function that it returns is called first. */
  after(seconds: number, action: () => void): () => void;

  /** From now on, the first Ctrl-C or SIGTERM only aborts the signal that is returned. A second one ends the process. */
  catchInterrupts(): AbortSignal;
  /** The exit code for the interrupt that has been caught, if any has. */
  interruptCode(): number | undefined;
}

/** Writes a line to standard error. */
export function note(io: Io, line: string): void {
  io.writeError(`${line}\n`);
}

/** How pictures should be drawn on a stream. */
export function pictureStyle(io: Io, stream: "stdout" | "stderr"): Pick<Screen, "color" | "width"> {
  const { color, width } = io.screenOf(stream);
  return { color, width };
}
