// What is run, within which limits, and what came of it.
import type { Usage } from "./meter.js";
import type { Workspace } from "./workspace.js";

/** The clock allows this many times the limit on processor time, so that it ends a program that sleeps but not one that waits for a core. */
const CLOCK_FACTOR = 10;

export interface Program {
  readonly command: readonly string[];
  /** The folder to start it in. By default that is the user's. */
  readonly cwd?: string;
  /** The copy that it runs in, unless it is the user's own. */
  readonly workspace?: Workspace;
  /** The compilers and interpreters that a sandbox has to show it. */
  readonly tools?: readonly string[];
}

export interface Limits {
  /** Of processor time. */
  readonly seconds: number;
  readonly memoryBytes: number;
  readonly outputBytes: number;
  /** What it may add to its workspace. */
  readonly fileBytes: number;
}

/** The limit on the clock. Windows gives us no processor time, so there the clock stands in for it. */
export const clockLimit = ({ seconds }: Limits): number =>
  process.platform === "win32" ? seconds : CLOCK_FACTOR * seconds;

/** What came of one run. */
export interface Execution {
  /** The limit that it passed, or `interrupt`. */
  readonly cutOff?: "time" | "clock" | "memory" | "output" | "files" | "interrupt";
  /** How it ended badly by itself, such as "exit code 1". */
  readonly crash?: string;
  readonly output: Buffer;
  readonly errors: string;
  /** Of processor time, over all its threads and children. */
  readonly seconds: number;
  /** Undefined on Windows, and for a run that was over before the first sample. */
  readonly usage?: Usage;
  /** If the output is empty: whether standard input was left unread, and the text files that were written. */
  readonly silence?: { readonly isInputUnread: boolean; readonly written: readonly string[] };
}
