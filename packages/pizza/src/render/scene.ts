import { InputError, type Verdict } from "@gridwright/io-core";
import { compile } from "../model/compile.js";
import type { Pattern } from "../model/pattern.js";
import { ANY, fits, readBoard, readPiece } from "../model/pieces.js";
import { cellAt, groupsOf, placements } from "../model/placements.js";
import { type Answer, type Board, type Puzzle, requireAnswer } from "../model/puzzle.js";
import { clueJudge } from "../model/rules.js";
import { requireDrawable } from "./style.js";

const CAPTIONS = {
  solved: undefined,
  impossible: "IMPOSSIBLE: no board meets every clue",
  unknown: "UNKNOWN: the search was stopped",
};

/** What both pictures show. */
export interface Scene {
  readonly size: number;
  readonly patterns: readonly Pattern[];
  /** The piece in each cell, if the answer has a board. */
  readonly pieces?: readonly number[];
  readonly caption?: string;
  readonly isWrong: boolean;
  /** What a wrong board has at fault. Clues count from 0. */
  readonly faultyCells: ReadonlySet<number>;
  readonly brokenClues: ReadonlySet<number>;
}

export function describeScene(
  puzzle: Puzzle,
  given: Answer | undefined,
  verdict: Verdict | undefined,
): Scene {
  const patterns = requireDrawable(compile(puzzle));
  const { size } = puzzle;
  const answer = given ? requireAnswer(given) : undefined;
  const board = answer?.status === "solved" ? answer.board : undefined;
  const plain = {
    size,
    patterns,
    isWrong: false,
    faultyCells: new Set<number>(),
    brokenClues: new Set<number>(),
  };
  if (!verdict || verdict.ok)
    return { ...plain, pieces: board && readBoard(size, board), caption: answer && CAPTIONS[answer.status] };
  const wrong = { ...plain, isWrong: true, caption: `Wrong: ${verdict.reason}` };
  if (!board) return wrong;
  const pieces = readWithRepeats(size, board);
  const broken = [...patterns.keys()].filter(
    (index) => clueJudge(size, patterns[index])(pieces) === "broken",
  );
  const repeated = [...pieces.keys()].filter(
    (cell) => pieces.indexOf(pieces[cell]) !== pieces.lastIndexOf(pieces[cell]),
  );
  const culprits = broken.flatMap((index) => cellsAtFault(size, patterns[index], pieces));
  return { ...wrong, pieces, brokenClues: new Set(broken), faultyCells: new Set([...repeated, ...culprits]) };
}

function readWithRepeats(size: number, board: Board): number[] {
  const pieces = board.flat().map((name) => readPiece(size, String(name)));
  if (pieces.length === size * size && !pieces.includes(ANY)) return pieces;
  throw new InputError(`expected ${size} rows of ${size} pieces`);
}

/** The pieces that a broken clue is about: its subjects, or those that make the pattern which it forbids. */
function cellsAtFault(size: number, pattern: Pattern, pieces: readonly number[]): number[] {
  if (pattern.positive) return [...pieces.keys()].filter((cell) => fits(size, pattern.subject, pieces[cell]));
  return groupsOf(size, pattern).flatMap((group) =>
    placements(size, pattern).flatMap((corner) => {
      const cells = group.map((cell) => cellAt(size, corner, cell));
      return cells.every((cell, index) => fits(size, group[index], pieces[cell])) ? cells : [];
    }),
  );
}
