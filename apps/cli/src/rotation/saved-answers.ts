// What the file of `--save` holds: an answer to every board, or to one, for as long as only that case has been searched.

import { InputError } from "@gridwright/io-core";
import {
  type Answer,
  check,
  checkCases,
  format,
  formatJson,
  parseAnswers,
  solveAll,
} from "@gridwright/rotation";
import type { Cases } from "../cases.js";
import { type Case, targetsOf } from "./reader.js";

const NO_LIMIT = { maxMoves: Number.POSITIVE_INFINITY };

export interface SavedAnswers {
  /** The index of the board that the first answer is to. */
  readonly first: number;
  readonly answers: readonly Answer[];
  readonly isJson: boolean;
}

/** Any answer's moves lie on this board. */
const largestBoard = (): Case => ({
  rows: 200,
  cols: 200,
  tiles: Array.from({ length: 200 ** 2 }, (_, cell) => cell + 1),
});

/** Replays every answer. Throws an `InputError` unless all are right. */
export function readSaved(text: string, searched: Cases<Case>): SavedAnswers {
  try {
    return readAnswers(text, searched.all, 0);
  } catch (error) {
    const index = boardOfLoneAnswer(text, searched);
    if (index < 0) throw error;
    return readAnswers(text, [searched.all[index]], index);
  }
}

/** If the text is one answer, the index of a board that it solves, and otherwise -1. */
function boardOfLoneAnswer(text: string, { all, first }: Cases<Case>): number {
  try {
    const [answer] = parseAnswers([largestBoard()], text);
    const isSolved = (board: Case): boolean => check(board, answer, { target: board.target, ...NO_LIMIT }).ok;
    return isSolved(all[first]) ? first : all.findIndex(isSolved);
  } catch (error) {
    if (error instanceof InputError) return -1;
    throw error;
  }
}

/** If other boards are searched than the one that is saved, the file is to answer all. The rest get the quickest solution. */
export async function covering(
  saved: SavedAnswers,
  { all, puzzles, first }: Cases<Case>,
): Promise<SavedAnswers> {
  if (saved.answers.length === all.length || (puzzles.length === 1 && saved.first === first)) return saved;
  const answers = await solveAll(all, { ...targetsOf(all), seconds: 0, threads: 1 });
  return merged({ ...saved, first: 0, answers }, saved.answers, saved.first);
}

function readAnswers(text: string, boards: readonly Case[], first: number): SavedAnswers {
  const verdicts = checkCases(boards, text, { ...targetsOf(boards), ...NO_LIMIT });
  // Replaying cannot confirm a proof, so the bounds in JSON are only kept for the file, and no search relies on them.
  const jsonLines = text.match(/^[ \t]*\{.*/gm) ?? [];
  const isJson = jsonLines.length === boards.length;
  const answers = verdicts.map((verdict, index): Answer => {
    if (!verdict.ok) throw new InputError(verdict.reason, verdict);
    const answer = verdict.answer as Answer;
    if (!isJson || answer.status !== "solved") return answer;
    const claimed = Number(/"lowerBound":\s*(\d+)/.exec(jsonLines[index])?.[1] ?? 0);
    if (claimed <= answer.lowerBound || claimed > answer.moves.length) return answer;
    return { ...answer, lowerBound: claimed, shortest: claimed === answer.moves.length };
  });
  return { first, answers, isJson };
}

/** The shorter answer, or of two as long the one with the higher bound. A tie goes to `found`, which the command prints. */
function better(saved: Answer, found: Answer | undefined): Answer {
  if (saved.status !== "solved" || found?.status !== "solved") return found ?? saved;
  const gain = saved.moves.length - found.moves.length;
  return gain > 0 || (gain === 0 && found.lowerBound >= saved.lowerBound) ? found : saved;
}

/** `saved`, with the answers that were `found` for the boards from `first` on, wherever those are no worse. */
export function merged(
  saved: SavedAnswers,
  found: readonly (Answer | undefined)[],
  first: number,
): SavedAnswers {
  const answers = saved.answers.map((answer, index) => better(answer, found[saved.first + index - first]));
  return { ...saved, answers };
}

export const writeSaved = ({ first, answers, isJson }: SavedAnswers): Uint8Array =>
  Buffer.concat([...(isJson ? formatJson(answers, first + 1) : format(answers))]);
