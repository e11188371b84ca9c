import { InputError } from "./input-error.js";
import { isOnJson } from "./json-line.js";
import { Scanner } from "./scanner.js";
import { accept, reject, rejectingBadInput, type Verdict } from "./verdict.js";
import { counted, quote } from "./words.js";

/** The verdict on one case of an output. */
export type CaseVerdict<Answer = unknown> = Verdict & {
  /** What the output says, right or wrong, as far as it can be read. */
  readonly answer?: Answer;
  /** Only for a scored problem: the length of a right answer, and its score. A wrong one scores 0. */
  readonly length?: number;
  readonly score?: number;
};

/** How to judge a problem's output case by case. */
export interface CaseJudge<Puzzle, Answer> {
  /** Starts on the answer's first word, and reads all of it, right or wrong. Throws an `InputError` if it cannot. */
  judge(puzzle: Puzzle, scanner: Scanner, index: number): CaseVerdict<Answer>;
  /**
   * Whether the usual layout starts a new answer at `line`, after these lines. Only `line` is never empty.
   * Of a long answer, `before` has the first thousand lines and the last.
   */
  startsAnother(puzzle: Puzzle, before: readonly string[], line: string): boolean;
  /** Where nothing parts the answers: whether `line` cannot belong to this one, which then lacks a line. */
  cutsShort?(before: readonly string[], line: string): boolean;
}

/** An answer may have millions of lines. */
const MAX_LINES_KEPT = 1000;

/** One answer's share of the output. */
interface Part {
  readonly text: string;
  readonly line: number;
  readonly isLast: boolean;
}

/**
 * Judges every case, past a failure too. One answer that is too long or too short would put all the later ones out of
 * step. So if the output is not right, but is laid out as one part for each case, each part is judged alone.
 */
export function judgeEachCase<Puzzle, Answer>(
  puzzles: readonly Puzzle[],
  output: string,
  judge: CaseJudge<Puzzle, Answer>,
): CaseVerdict<Answer>[] {
  if (typeof output !== "string") throw new InputError("expected the output as a string");
  const { verdicts, isInStep } = judgeInTurn(puzzles, 0, { text: output, line: 1, isLast: true }, judge);
  if (isInStep) return verdicts;
  const { startsAnother, cutsShort } = judge;
  const startsEarly: typeof startsAnother = (puzzle, before, line) =>
    startsAnother(puzzle, before, line) || cutsShort?.(before, line) === true;
  const parts = [...(cutsShort ? [startsEarly] : []), startsAnother]
    .map((starts) => split(puzzles, output, starts))
    .find(({ length }) => length === puzzles.length);
  if (!parts) return verdicts;
  return parts.map((part, index) => judgeInTurn([puzzles[index]], index, part, judge).verdicts[0]);
}

/** The verdict on a whole output: its first no, or else a yes. */
export function verdictOnAll(verdicts: readonly Verdict[]): Verdict {
  const first = verdicts.find((verdict) => !verdict.ok);
  return first
    ? reject(first.fault, first.reason, first)
    : accept(`${counted(verdicts.length, "case")} right`);
}

function judgeInTurn<Puzzle, Answer>(
  puzzles: readonly Puzzle[],
  first: number,
  part: Part,
  { judge }: CaseJudge<Puzzle, Answer>,
): { verdicts: CaseVerdict<Answer>[]; isInStep: boolean } {
  const scanner = new Scanner(part.text, false);
  scanner.line = part.line;
  if (!part.isLast) scanner.endName = "the next answer";
  let lostAt: number | undefined;
  const verdicts = puzzles.map((puzzle, index): CaseVerdict<Answer> => {
    const caseNumber = first + index + 1;
    if (lostAt !== undefined && scanner.nextLine())
      return reject("format", `not judged: the output cannot be read from case ${lostAt} on`, { caseNumber });
    scanner.caseNumber = caseNumber;
    let verdict: CaseVerdict<Answer> | undefined;
    const outcome = rejectingBadInput(() => {
      scanner.expectLine("an answer");
      verdict = judge(puzzle, scanner, first + index);
      if (index === puzzles.length - 1 && scanner.nextLine())
        scanner.fail(`${quote(scanner.word(""))} follows the ${part.isLast ? "last " : ""}answer`);
      return verdict;
    });
    if (outcome === verdict) return verdict;
    lostAt ??= caseNumber;
    return verdict?.ok === false ? verdict : outcome;
  });
  return { verdicts, isInStep: lostAt === undefined };
}

/** Stops once it has one part too many. */
function split<Puzzle>(
  puzzles: readonly Puzzle[],
  output: string,
  startsAnother: CaseJudge<Puzzle, unknown>["startsAnother"],
): Part[] {
  const scanner = new Scanner(output, false);
  const starts = [{ at: 0, line: 1 }];
  let before: string[] = [];
  const note = (line: string): void => {
    before[Math.min(before.length, MAX_LINES_KEPT)] = line;
  };
  for (let lastLine = 0; starts.length <= puzzles.length && scanner.nextLine(); lastLine = scanner.line) {
    const isJson = isOnJson(scanner);
    const line = scanner.restOfLine();
    if (before.length > 0 && scanner.line > lastLine + 1) note("");
    if (before.length > 0 && (isJson || startsAnother(puzzles[starts.length - 1], before, line))) {
      starts.push({ at: scanner.wordStart, line: scanner.line });
      before = [];
    }
    note(line);
  }
  return starts.map(({ at, line }, index) => ({
    text: output.slice(at, starts[index + 1]?.at),
    line,
    isLast: index === starts.length - 1,
  }));
}
