import type { AnyAnswer, Verdict } from "@gridwright/io-core";
import type { ComponentType } from "preact";
import type { CommonCalls } from "../model/common-calls.js";
import type { Rules } from "../model/rules.js";
import type { Workspace } from "../model/workspace.js";

export interface DrawnProps<Puzzle, Answer> {
  readonly puzzle: Puzzle;
  readonly answer: Answer & { readonly status: "solved" };
  readonly name: string;
  /** Only an output's answer has one. */
  readonly verdict?: Verdict;
}

/** What a problem's `view.tsx` exports as `view`. */
export interface View<
  Puzzle = unknown,
  Move = unknown,
  Aid = unknown,
  Answer extends AnyAnswer = AnyAnswer,
  Level = unknown,
  Calls extends CommonCalls<Puzzle, Answer, Level> = CommonCalls<Puzzle, Answer, Level>,
> {
  readonly rules: Rules<Puzzle, Move, Aid, Answer, Level>;
  /** It lays its parts out with `PlayScreen`. */
  readonly Play: ComponentType<{ workspace: Workspace<Puzzle, Move, Aid, Answer, Level, Calls> }>;
  /** How Check draws a solution, right or wrong. By default that is the problem's own picture. */
  readonly Drawn?: ComponentType<DrawnProps<Puzzle, Answer>>;
  /** What Check shows of the puzzle under the answers, where those do not show it. `answer` is the output's. */
  readonly Question?: ComponentType<{ puzzle: Puzzle; answer?: Answer }>;
  /** Takes out of a verdict what the pictures beside it show better. */
  readonly abridge?: (message: string) => string;
  readonly make?: {
    readonly Screen: ComponentType<{ workspace: Workspace<Puzzle, Move, Aid, Answer, Level, Calls> }>;
    /** Takes the text of a file that is dropped there. */
    add(workspace: Workspace<Puzzle, Move, Aid, Answer, Level, Calls>, text: string): void;
  };
  /** What else the input box takes, such as "a Twiddle game ID". */
  readonly alsoReads?: string;
}
