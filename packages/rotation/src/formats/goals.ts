// A board that is labelled as a goal is no puzzle of its own: it belongs to the board beside it.
import { type InputError, quote } from "@gridwright/io-core";
import type { Puzzle } from "../model/puzzle.js";
import { countEach, numberTiles, typedTiles, withLabels } from "./labels.js";
import { faultInLine, type TypedLine } from "./typed-line.js";

/** Words that are said of a board: a title, a label or a comment. */
export interface Caption {
  readonly text: string;
  readonly line: TypedLine;
}

export interface CaptionedBoard {
  readonly puzzle: Puzzle;
  readonly captions: readonly Caption[];
  readonly line: TypedLine;
}

type Role = "start" | "goal";

const setOf = (words: string): ReadonlySet<string> => new Set(words.split(" "));

const START = setOf(
  "start starting initial init from source src before begin beginning original current given input scrambled shuffled have",
);
const GOAL = setOf(
  "goal target final end ending finish finished to into after destination dest dst desired wanted want expected required " +
    "result output solved solution sorted objective aim become becomes reach need answer should",
);
/** These leave a label's meaning as it is. */
const FILLER = setOf(
  "the my i is this here and state board position pos configuration config arrangement layout grid matrix " +
    "const let var int",
);

/** In small letters, and without the filler. `targetBoard` is two words. */
function tellingWordsOf(text: string): string[] {
  const spaced = text.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, " ").toLowerCase();
  return (spaced.match(/\p{L}+/gu) ?? []).filter((word) => !FILLER.has(word));
}

/** The role that a caption names, if it says nothing else: `Goal:`, `# Initial state` or `targetBoard =`. */
function roleOfLabel(text: string): Role | undefined {
  const words = tellingWordsOf(text);
  if (words.length === 0) return undefined;
  if (words.every((word) => START.has(word))) return "start";
  return words.every((word) => GOAL.has(word)) ? "goal" : undefined;
}

export const isRoleLabel = (text: string): boolean => text !== "" && roleOfLabel(text) !== undefined;

/** "To" speaks of a goal only at the end, as in "get to this". Above the first board, "I want" and the like ask for help. */
function speaksOfGoal({ text }: Caption, isFirst: boolean): boolean {
  const words = tellingWordsOf(text);
  if (isFirst) return words.includes("goal") || words.includes("target");
  return words.some((word, index) => GOAL.has(word) && (word !== "to" || index === words.length - 1));
}

/** A caption that speaks of a goal among other words, on a board that could be its neighbour's goal. */
function doubtIn(boards: readonly CaptionedBoard[]): Caption | undefined {
  return boards
    .flatMap(({ puzzle, captions }, index) => {
      const other = boards[index === 0 ? 1 : index - 1].puzzle;
      const isAlike = other.rows === puzzle.rows && other.cols === puzzle.cols;
      return isAlike ? captions.filter((caption) => speaksOfGoal(caption, index === 0)) : [];
    })
    .at(0);
}

const twoReadings = ({ text, line }: Caption): InputError =>
  faultInLine(
    `${quote(text.trim())} leaves two readings, separate boards or a start and its goal. ` +
      'Put "Start:" above each start and "Goal:" above its goal, or else take these words away',
    line,
  );

/** Throws an `InputError` if the board has both. */
function roleOf({ captions }: CaptionedBoard): { role: Role; caption: Caption } | undefined {
  const labels = captions.flatMap((caption) => {
    const role = roleOfLabel(caption.text);
    return role ? { role, caption } : [];
  });
  const other = labels.find(({ role }) => role !== labels[0].role);
  if (other) throw twoReadings(other.caption);
  return labels[0];
}

/** The start, with its tiles numbered in the order of the goal. Sorting that takes the same moves as reaching the goal. */
function towards(start: Puzzle, { puzzle: goal, line }: CaptionedBoard): Puzzle {
  if (goal.rows !== start.rows || goal.cols !== start.cols)
    throw faultInLine(
      `the goal is ${goal.rows}×${goal.cols}, but the start is ${start.rows}×${start.cols}`,
      line,
    );
  if ((goal.block ?? 2) !== (start.block ?? 2))
    throw faultInLine("the goal has other blocks than the start", line);
  if (goal.facings?.some(Boolean)) throw faultInLine("a goal's tiles must all face up", line);
  const given = typedTiles(start);
  const wanted = typedTiles(goal);
  const had = countEach(given);
  const needed = countEach(wanted);
  const odd = wanted.find((label) => had.get(label) !== needed.get(label));
  if (odd !== undefined)
    throw faultInLine(`the goal needs the same tiles as the start, but they differ in ${odd}`, line);
  const labels = wanted.filter((label, cell) => label !== wanted[cell - 1]);
  if (labels.length > needed.size)
    throw faultInLine(
      "a goal whose equal tiles do not stand together must be given apart, as a target",
      line,
    );
  return withLabels({ ...start, tiles: numberTiles(given, labels).tiles }, labels);
}

/**
 * The puzzles that these boards make: one each, or else one for each start with its goal. `closing` is what is said after the
 * last. Throws an `InputError` if the captions could mean either.
 */
export function withGoals(boards: readonly CaptionedBoard[], closing: readonly Caption[] = []): Puzzle[] {
  if (boards.length === 1) {
    const empty = closing.find(({ text }) => roleOfLabel(text) === "goal" && /[:=]\P{L}*$/u.test(text));
    if (empty) throw faultInLine("no board follows this label of a goal", empty.line);
    return [boards[0].puzzle];
  }
  const roles = boards.map(roleOf);
  // Labels may stand under their boards, and would then each be taken for the next board's.
  const under = closing.find(({ text }) => isRoleLabel(text));
  if (under) throw twoReadings(under);
  const goal = roles.find((each) => each?.role === "goal");
  if (!goal) {
    const start = roles.find(Boolean);
    if (start && !roles.every(Boolean)) throw twoReadings(start.caption);
    const doubtful = doubtIn(boards);
    if (doubtful) throw twoReadings(doubtful);
    return boards.map(({ puzzle }) => puzzle);
  }
  const puzzles: Puzzle[] = [];
  for (let at = 0; at < boards.length; at += 2) {
    const first = roles[at]?.role;
    const second = roles[at + 1]?.role;
    if (first !== "goal" && second === "goal") puzzles.push(towards(boards[at].puzzle, boards[at + 1]));
    else if (first === "goal" && second === "start") puzzles.push(towards(boards[at + 1].puzzle, boards[at]));
    else throw twoReadings(goal.caption);
  }
  return puzzles;
}
