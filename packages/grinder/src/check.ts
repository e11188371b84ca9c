import {
  accept,
  type CaseVerdict,
  findDifference,
  grouped,
  InputError,
  isOnJson,
  judgeEachCase,
  quote,
  readAnswers,
  readJsonLine,
  reject,
  rejectingBadInput,
  type Scanner,
  type Verdict,
  verdictOnAll,
} from "@gridwright/io-core";
import { FALLS, Floor, LOOPS } from "./drainage.js";
import { parse } from "./parse.js";
import { type Answer, floorOf, isFeasible, type Puzzle, requirePuzzle, whyImpossible } from "./puzzle.js";
import { RowJoiner } from "./row-joiner.js";

/** Options for judging a file. */
export interface CheckOptions {
  /** Accept any white space between rows and cases. The contest judges it exactly. */
  readonly lenient?: boolean;
}

/** What is wrong, and in which row of the floor. */
interface Fault {
  readonly reason: string;
  readonly row: number;
}

function rowFault(line: string, row: number, cols: number): string | undefined {
  const odd = /[^URDL*]/.exec(line);
  if (odd) return `expected only U, R, D, L and * in row ${row + 1}, found ${quote(line.slice(odd.index))}`;
  return line.length === cols ? undefined : `expected ${cols} cells in row ${row + 1}, found ${line.length}`;
}

/** Why `text` is no floor of the puzzle's shape, if it is not. */
export function shapeFault({ rows, cols }: Puzzle, text: string): string | undefined {
  let row = 0;
  for (let start = 0; start <= text.length; row++) {
    const lineEnd = text.indexOf("\n", start);
    const end = lineEnd < 0 ? text.length : lineEnd;
    const fault = rowFault(text.slice(start, end), row, cols);
    if (fault) return fault;
    start = end + 1;
  }
  return row === rows ? undefined : `expected ${rows} rows, found ${row}`;
}

function floorFault(puzzle: Puzzle, floor: Floor): Fault | undefined {
  const { text } = floor;
  const at = (cell: number, what: string): Fault => ({
    reason: `${text[cell]} at row ${floor.rowOf(cell) + 1}, column ${floor.colOf(cell) + 1} ${what}`,
    row: floor.rowOf(cell),
  });
  const corner = puzzle.cols - 1;
  if (text[corner] !== "*") return at(corner, "stands where the grinder belongs");
  const stray = text.indexOf("*") < corner ? text.indexOf("*") : text.indexOf("*", corner + 1);
  if (stray >= 0) return at(stray, "is a second grinder");

  const fates = floor.fates();
  const falls = fates.indexOf(FALLS);
  if (falls >= 0) return at(falls, "falls off the floor");
  const loops = fates.indexOf(LOOPS);
  if (loops >= 0) return at(loops, "is on a loop, and never reaches the grinder");

  const wanted = { U: puzzle.up, R: puzzle.right, D: puzzle.down, L: puzzle.left };
  const wrong = Object.entries(wanted).flatMap(([belt, count]) => {
    let found = 0;
    for (let cell = 0; cell < text.length; cell++) if (text[cell] === belt) found++;
    return found === count ? [] : `${grouped(found)} ${belt} where ${grouped(count)} are given`;
  });
  return wrong.length === 0 ? undefined : { reason: `wrong belt count: ${wrong.join(", ")}`, row: 0 };
}

/** `text` is undefined for the answer `impossible`. */
function answerFault(puzzle: Puzzle, text: string | undefined): Fault | undefined {
  if (text === undefined) {
    return isFeasible(puzzle)
      ? { reason: 'the answer is "impossible", but a floor exists', row: 0 }
      : undefined;
  }
  const fault = floorFault(puzzle, new Floor(text, puzzle.rows, puzzle.cols));
  if (!fault || isFeasible(puzzle)) return fault;
  return { ...fault, reason: `${fault.reason}. The answer is "impossible": ${whyImpossible(puzzle)}` };
}

/**
 * Judges an answer by following every belt. Throws an `InputError` for a bad puzzle.
 *
 * @example check(puzzle, solve(puzzle)).ok // true
 */
export function check(puzzle: Puzzle, answer: Answer): Verdict {
  requirePuzzle(puzzle);
  return rejectingBadInput(() => {
    const floor = floorOf(answer);
    const misshapen = floor !== undefined && shapeFault(puzzle, floor);
    if (misshapen) return reject("format", misshapen);
    const fault = answerFault(puzzle, floor);
    return fault ? reject("answer", fault.reason) : acceptance(puzzle, floor);
  });
}

const acceptance = (puzzle: Puzzle, floor: string | undefined): Verdict =>
  accept(floor === undefined ? whyImpossible(puzzle) : "every cell drains to the grinder");

function requireShape(puzzle: Puzzle, given: Answer): Answer {
  const floor = floorOf(given);
  if (floor === undefined) return { status: "impossible" };
  const fault = shapeFault(puzzle, floor);
  if (fault) throw new InputError(fault);
  return { status: "solved", floor };
}

function readAnswer(puzzle: Puzzle, scanner: Scanner): Answer {
  if (isOnJson(scanner)) return readJsonLine(scanner, (given: Answer) => requireShape(puzzle, given));
  const { rows, cols } = puzzle;
  const floor = new RowJoiner(scanner.text);
  for (let row = 0; row < rows; row++) {
    scanner.expectLine(`row ${row + 1} of ${rows}`);
    const line = scanner.word("");
    if (row === 0 && line === "impossible") return { status: "impossible" };
    if (row === 0 && /^impossible$/i.test(line))
      scanner.fail(`expected "impossible" in small letters, found ${quote(line)}`);
    const fault = rowFault(line, row, cols);
    if (fault) scanner.fail(fault);
    floor.add(scanner.wordStart, scanner.position);
  }
  return { status: "solved", floor: floor.joined() };
}

function judgeNext(puzzle: Puzzle, scanner: Scanner): Verdict & { answer: Answer } {
  const { caseNumber, line } = scanner;
  const answer = readAnswer(puzzle, scanner);
  const floor = floorOf(answer);
  const fault = answerFault(puzzle, floor);
  if (!fault) return { ...acceptance(puzzle, floor), answer };
  const place = { caseNumber, line: Math.min(line + fault.row, scanner.line) };
  return { ...reject("answer", fault.reason, place), answer };
}

/** JSON has no exact layout to be held to. */
const isJson = (output: string): boolean => output.includes("{");

/** The scanner's position, less the indentation of its line, which belongs to the answer on that line. */
function beforeIndent({ text, position }: Scanner): number {
  const lineStart = text.lastIndexOf("\n", position - 1) + 1;
  return text.slice(lineStart, position).trim() === "" ? lineStart : position;
}

const ONLY_SPACE = "Only the white space is wrong";

/**
 * Judges a whole output file. Throws an `InputError` if `input` is bad.
 *
 * @example checkText(text, solveText(text)).ok // true
 */
export function checkText(input: string, output: string, { lenient = false }: CheckOptions = {}): Verdict {
  const verdict = verdictOnAll(checkCases(parse(input), output, { lenient }));
  // A wrong floor matters more than the white space before it.
  const ofFloors = verdict.ok || lenient ? verdict : checkText(input, output, { lenient: true });
  return ofFloors.ok ? verdict : ofFloors;
}

/**
 * Judges every case of an output, past a failure too. The white space after an answer counts as its own. Throws an
 * `InputError` for a bad puzzle.
 *
 * @example checkCases(parse(text), output).every((verdict) => verdict.ok) // true
 */
export function checkCases(
  puzzles: readonly Puzzle[],
  output: string,
  { lenient = false }: CheckOptions = {},
): CaseVerdict<Answer>[] {
  for (const puzzle of puzzles) requirePuzzle(puzzle);
  const isLayoutFree = lenient || isJson(String(output));
  return judgeEachCase(puzzles, output, {
    startsAnother: (_puzzle, before) => before.at(-1) === "",
    judge(puzzle, scanner, index) {
      const { caseNumber } = scanner;
      const [start, line] = index === 0 ? [0, 1] : [beforeIndent(scanner), scanner.line];
      const verdict = judgeNext(puzzle, scanner);
      if (!verdict.ok || isLayoutFree) return verdict;
      const hasMore = scanner.nextLine();
      const typed = scanner.text.slice(start, hasMore ? beforeIndent(scanner) : undefined);
      // An output that stops early is the fault of the case that is missing.
      const isParted = index < puzzles.length - 1 && (hasMore || typed.endsWith("\n\n"));
      const { answer } = verdict;
      const exact = (floorOf(answer) ?? "impossible") + (isParted ? "\n\n" : "\n");
      const difference = findDifference(typed, exact, false, hasMore ? "the next answer" : scanner.endName);
      if (!difference || (hasMore && !isParted)) return verdict;
      const place = { caseNumber, line: line + difference.line - 1 };
      return { ...reject("format", `${difference.reason}. ${ONLY_SPACE}`, place), answer };
    },
  });
}

/**
 * Reads contest or JSON output for these puzzles, right or wrong. Throws an `InputError` if a floor has the wrong
 * shape.
 *
 * @example parseAnswers(parse("1\n1 2 0 1 0 0\n"), "R*\n")[0].floor // "R*"
 */
export function parseAnswers(puzzles: readonly Puzzle[], output: string): Answer[] {
  for (const puzzle of puzzles) requirePuzzle(puzzle);
  return readAnswers(puzzles, output, readAnswer);
}
