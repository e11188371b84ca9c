// How rotation's verbs read their boards, and the flags that say what the boards cannot.
import * as rotation from "@gridwright/rotation";
import { anyText, type FlagHelp, type Flags, wholeNumber } from "../flags.js";
import { readWith } from "../io/input.js";
import { type Io, note } from "../io/io.js";

/** A board, with the tiles that it is to reach if those are not in reading order. */
export interface Case extends rotation.Puzzle {
  readonly target?: rotation.Target;
}

/** The cases' targets as the library takes them. Either all have one, or none. */
export function targetsOf(cases: readonly Case[]): { target?: rotation.Targets } {
  return cases[0].target ? { target: cases.map(({ target = [] }) => target) } : {};
}

export interface RuleFlags {
  readonly target?: string;
  readonly block?: number;
  readonly clockwise?: boolean;
}

export const CLOCKWISE_FLAG: FlagHelp = { usage: "--clockwise", help: "only clockwise turns are moves" };

export const RULE_FLAGS: Flags<RuleFlags> = {
  target: {
    usage: "--target <file>",
    help: "the arrangement to reach: one board, or one for each case, with * for any tile (default: reading order)",
    parse: anyText,
  },
  block: {
    usage: "--block <n>",
    help: "the side of the block that turns, for input that names none (default: 2)",
    parse: wholeNumber(2, 10),
  },
  clockwise: CLOCKWISE_FLAG,
};

/** Reads boards by the rules of one command line. Some verbs read their input twice, but each note is given once. */
export class Reader {
  readonly options: rotation.ParseOptions;
  private readonly noted = new Set<string>();

  constructor(
    private readonly io: Io,
    private readonly flags: RuleFlags,
  ) {
    const onNote = (message: string): void => {
      if (!this.noted.has(message)) note(io, `note: ${message}`);
      this.noted.add(message);
    };
    this.options = { block: flags.block, clockwise: flags.clockwise, onNote };
  }

  readonly parse = (text: string): rotation.Puzzle[] => rotation.parse(text, this.options);

  /** Gives each board its target, if `--target` names a file. */
  async withTargets(puzzles: rotation.Puzzle[]): Promise<Case[]> {
    if (this.flags.target === undefined) return puzzles;
    const { onNote } = this.options;
    const targets = await readWith(this.io, this.flags.target, (text) =>
      rotation.parseTargets(puzzles, text, { onNote }),
    );
    return puzzles.map((puzzle, index) => ({ ...puzzle, target: targets[index] }));
  }

  async readCases(path: string | undefined): Promise<Case[]> {
    return this.withTargets(await readWith(this.io, path, this.parse));
  }
}
