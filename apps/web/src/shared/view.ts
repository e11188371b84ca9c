import type { AnyAnswer } from "@gridwright/io-core";
import type { ComponentType } from "preact";
import type { CommonCalls } from "../model/common-calls.js";
import type { Rules } from "../model/rules.js";
import type { Workspace } from "../model/workspace.js";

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
  /** How Check shows an answer. By default that is the problem's own picture. */
  readonly Replay?: ComponentType<{ puzzle: Puzzle; answer: Answer; name: string }>;
  readonly make?: {
    readonly Screen: ComponentType<{ workspace: Workspace<Puzzle, Move, Aid, Answer, Level, Calls> }>;
    /** Takes the text of a file that is dropped there. */
    add(workspace: Workspace<Puzzle, Move, Aid, Answer, Level, Calls>, text: string): void;
  };
  /** What else the input box takes, such as "a Twiddle game ID". */
  readonly alsoReads?: string;
}
