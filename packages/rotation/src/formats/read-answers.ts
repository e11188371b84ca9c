import {
  grouped,
  InputError,
  isOnJson,
  type Rejection,
  readAnswers,
  readJsonLine,
  reject,
  type Scanner,
} from "@gridwright/io-core";
import { type Answer, solution, toAnswer } from "../model/answer.js";
import { blockOf, type Game } from "../model/game.js";
import { gameBound } from "../model/game-bounds.js";
import { packMove } from "../model/moves.js";
import type { Puzzle, Targets } from "../model/puzzle.js";
import { firstIllegal, offBoard, unsortedFault, wrongWay } from "../model/replay.js";
import { toGames } from "../model/to-game.js";

/** A move takes at least this many characters. */
const MOVE_CHARACTERS = 6;

export const tooMany = (count: number, limit: number): string =>
  `${grouped(count)} moves are more than the limit of ${grouped(limit)}`;

/** An answer as it was typed. */
interface Typed {
  /** Undefined for -1. After a fault, the moves before it. */
  readonly moves?: Uint32Array;
  /** Too many moves, or one that is off the board. */
  readonly fault?: Rejection;
}

/** How a program may take a move's three numbers. */
export interface Convention {
  readonly reversed?: boolean;
  readonly transposed?: boolean;
  readonly fromZero?: boolean;
}

function readJsonMoves(board: Game, scanner: Scanner, maxMoves: number): Typed {
  const answer = readJsonLine(scanner, toAnswer);
  if (answer.status === "impossible") return {};
  const moves = answer.moves.packed;
  if (moves.length > maxMoves) return { fault: reject("answer", tooMany(moves.length, maxMoves), scanner) };
  const outside = firstIllegal(board, moves);
  return outside
    ? { moves: moves.slice(0, outside.index), fault: reject("answer", outside.reason, scanner) }
    : { moves };
}

/** Reads one answer: a line of JSON, or numbers with any white space. */
export function readMoves(
  board: Game,
  scanner: Scanner,
  maxMoves: number,
  { reversed = false, transposed = false, fromZero = false }: Convention = {},
): Typed {
  if (isOnJson(scanner)) return readJsonMoves(board, scanner, maxMoves);
  const next = (what: string, low: number, high: number): number => {
    scanner.expectLine(what);
    return scanner.integer(what, low, high);
  };
  const skipMoves = (count: number): void => {
    for (let words = 3 * count; words > 0 && scanner.nextLine(); words--) scanner.word("");
  };
  const count = next("the number of moves", -1, 1e15);
  if (count < 0) return {};
  if (count > maxMoves) {
    const fault = reject("answer", tooMany(count, maxMoves), scanner);
    skipMoves(count);
    return { fault };
  }
  // The text runs out before the array does, so a wild count takes no memory.
  const moves = new Uint32Array(Math.min(count, Math.ceil(scanner.text.length / MOVE_CHARACTERS)));
  const lastRow = board.rows + 1 - blockOf(board);
  const lastCol = board.cols + 1 - blockOf(board);
  const flip = reversed ? 1 : 0;
  const shift = fromZero ? 1 : 0;
  for (let index = 0; index < count; index++) {
    const clockwise = next("a move's direction", 0, 1) ^ flip;
    const first = next("a move's row", -1e9, 1e9) + shift;
    const second = next("a move's column", -1e9, 1e9) + shift;
    const row = transposed ? second : first;
    const col = transposed ? first : second;
    const isOff = row < 1 || row > lastRow || col < 1 || col > lastCol;
    if (isOff || (board.clockwise && !clockwise)) {
      const fault = reject(
        "answer",
        isOff ? offBoard(board, index + 1, row, col) : wrongWay(index + 1),
        scanner,
      );
      skipMoves(count - index - 1);
      return { moves: moves.slice(0, index), fault };
    }
    moves[index] = packMove(row - 1, col - 1, clockwise);
  }
  return { moves };
}

/** The answer that typed moves stand for. */
export function answerOf(board: Game, moves: Uint32Array | undefined, isRight: boolean): Answer {
  if (!moves) return { status: "impossible" };
  const answer = solution(moves, gameBound(board));
  return { ...answer, shortest: answer.shortest && isRight };
}

/**
 * Reads contest or JSON output for these puzzles, right or wrong. Throws an `InputError` if a move is off its board.
 *
 * @example parseAnswers(parse(text), output)[0].status // "solved"
 */
export function parseAnswers(
  puzzles: readonly Puzzle[],
  output: string,
  { target }: { readonly target?: Targets } = {},
): Answer[] {
  return readAnswers(toGames(puzzles, target), output, (board, scanner) => {
    const { moves, fault } = readMoves(board, scanner, Number.POSITIVE_INFINITY);
    if (fault) throw new InputError(fault.reason, fault);
    return answerOf(board, moves, !moves || !unsortedFault(board, moves));
  });
}
