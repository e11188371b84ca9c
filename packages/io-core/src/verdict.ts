import { InputError } from "./input-error.js";
import { Scanner } from "./scanner.js";
import { counted, quote } from "./words.js";

/** A yes, with a summary of what was judged. */
export interface Acceptance {
  readonly ok: true;
  readonly message: string;
  /** Only for a whole output of a scored problem: what a problem package gives it, from 0 to 100. */
  readonly points?: number;
  /** Beside `points`: the score by the contest's own formula, if the checker was given what that needs. */
  readonly score?: number;
}

/** A no. The message names the case and the line, where there is one. */
export interface Rejection {
  readonly ok: false;
  /** `format` if the text cannot be read as an answer, and `answer` if it can and is wrong. */
  readonly fault: "format" | "answer";
  readonly message: string;
  /** The message without its case and line. */
  readonly reason: string;
  readonly caseNumber?: number;
  readonly line?: number;
}

/** What a checker or validator decides. */
export type Verdict = Acceptance | Rejection;

/** Makes a yes. */
export function accept(message: string): Acceptance {
  return { ok: true, message };
}

/** Makes a no, and puts the case and the line in front of the reason. */
export function reject(
  fault: Rejection["fault"],
  reason: string,
  { caseNumber, line }: { readonly caseNumber?: number; readonly line?: number } = {},
): Rejection {
  const place = [caseNumber && `case ${caseNumber}`, line && `line ${line}`].filter(Boolean).join(", ");
  return { ok: false, fault, message: place ? `${place}: ${reason}` : reason, reason, caseNumber, line };
}

/** Runs `judge`, and turns any `InputError` that it throws into a rejection of the format. */
export function rejectingBadInput(judge: () => Verdict): Verdict {
  try {
    return judge();
  } catch (error) {
    if (error instanceof InputError) return reject("format", error.reason, error);
    throw error;
  }
}

/**
 * Judges one answer for each puzzle, and that nothing follows the last.
 * `judgeCase` starts on the answer's first word, and returns a rejection or nothing.
 */
export function judgeCases<Puzzle>(
  puzzles: readonly Puzzle[],
  output: string,
  judgeCase: (puzzle: Puzzle, scanner: Scanner, index: number) => Rejection | undefined,
): Verdict {
  if (typeof output !== "string") throw new InputError("expected the output as a string");
  return rejectingBadInput(() => {
    const scanner = new Scanner(output, false);
    for (const [index, puzzle] of puzzles.entries()) {
      scanner.caseNumber = index + 1;
      scanner.expectLine("an answer");
      const rejection = judgeCase(puzzle, scanner, index);
      if (rejection) return rejection;
    }
    scanner.caseNumber = undefined;
    if (scanner.nextLine()) scanner.fail(`${quote(scanner.word(""))} follows the last answer`);
    return accept(`${counted(puzzles.length, "case")} right`);
  });
}

/** Reads one answer for each puzzle, as `judgeCases` would, and throws an `InputError` in place of a rejection. */
export function readAnswers<Puzzle, Answer>(
  puzzles: readonly Puzzle[],
  output: string,
  readAnswer: (puzzle: Puzzle, scanner: Scanner) => Answer,
): Answer[] {
  const answers: Answer[] = [];
  const verdict = judgeCases(
    puzzles,
    output,
    (puzzle, scanner) => void answers.push(readAnswer(puzzle, scanner)),
  );
  if (verdict.ok) return answers;
  throw new InputError(verdict.reason, verdict);
}
