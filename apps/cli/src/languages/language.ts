// What each language has to say: where its tools are, and how its sources become commands.

/** A compiler or an interpreter as it is installed here. */
export interface Tool {
  /** The real one, and not the script by which a version manager finds it. */
  readonly path: string;
  /** Those that depend on its version. */
  readonly flags?: readonly string[];
  /** Other executables that it is installed with, if they lie elsewhere. */
  readonly relatives?: readonly string[];
}

/** How a call of a tool went. */
export interface Call {
  readonly ok: boolean;
  readonly output: string;
  /** All that it wrote, for a person to read. */
  readonly text: string;
}

/** Someone's files. */
export interface Files {
  /** The folder that the other paths start from. */
  readonly root: string;
  /** The sources to compile, which are in one language. */
  readonly sources: readonly string[];
  /** The other files, such as headers. */
  readonly others: readonly string[];
  /** Whether they are the user's own, whose helpers are not listed and may lie outside `root`. */
  readonly isInPlace: boolean;
}

export interface Job extends Files {
  readonly tool: Tool;
  readonly memoryMib: number;
  /** An empty folder for what the compiler makes. */
  newFolder(): string;
  /** Runs a tool, by default in `root`. */
  call(command: readonly string[], cwd?: string): Promise<Call>;
}

/** What came of one source. It has a `command`, or an `error`, or neither if it has no main function. */
export interface Compiled {
  readonly source: string;
  readonly command?: readonly string[];
  /** The folder that the command needs to start in. */
  readonly cwd?: string;
  /** In the compiler's words. */
  readonly error?: string;
  /** Whether it can be run, but only defines things. */
  readonly isIdle?: boolean;
  /** The sources that it takes code from, in a language where a helper can be run too. */
  readonly uses?: readonly string[];
}

export interface Language {
  readonly name: string;
  readonly extensions: readonly string[];
  /** Compilers or interpreters, of which the first that works is taken. */
  readonly tools: readonly string[];
  /** The source of a program that does nothing, to try the tools on. */
  readonly sample: string;
  /** Matches a source that may have a main function. It decides only where there is no compiled code to ask. */
  readonly mentionsMain: RegExp;
  /** The tool behind a file that was found on PATH, or undefined if it does not work. */
  locate(found: string): Tool | undefined;
  /** An interpreted language checks the syntax, so that a slip in it is one error and not a crash on every file. */
  compile(job: Job): Promise<Compiled[]>;
}
