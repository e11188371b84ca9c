import { InputError, MAX_CASES, Random, requireInteger, requireSize } from "@gridwright/io-core";
import { type Board, sortedBoard, turnBlock } from "../model/board.js";
import { MIXING_MOVES, scrambledGame, shuffledGame } from "../model/deal.js";
import { MAX_SIDE } from "../model/moves.js";
import { CONTEST_MAX_MOVES, CONTEST_MAX_SIDE, type Puzzle } from "../model/puzzle.js";
import { isReachable } from "../model/tiny-boards.js";
import { asPuzzle, MAX_BLOCK_GAME_SIDE, requireShape } from "../model/to-game.js";

const CONTEST_BOARDS = 5000;
/** Keeps the result within one file. */
const MAX_TOTAL_CELLS = 40e6;
/** Keeps the wait within a minute or so. */
const MAX_TOTAL_SCRAMBLE = 2e9;

/** What to generate. The defaults give the contest's distribution. */
export interface GenerateOptions {
  /** The default is 0. */
  readonly seed?: number;
  /** The default is 5,000, or 1 if a size is given. */
  readonly count?: number;
  /** One side, or rows and columns. By default each is drawn evenly from 2 to 34. */
  readonly size?: number | readonly [number, number];
  /** In place of `size`: the shortest and the longest side, between which each is drawn evenly. */
  readonly sides?: readonly [number, number];
  /** Random moves from the sorted board: a number, or a range to draw from. The default is 1 to 10,000. */
  readonly scramble?: number | readonly [number, number];
  /** Draws evenly from all the boards that can be solved, in place of a scramble. */
  readonly shuffle?: boolean;
  /** Twiddle's other modes. With any of them the default is one board, whose side is the block's plus 2. */
  readonly block?: number;
  readonly orientable?: boolean;
  readonly rowsOnly?: boolean;
  /** Puzzles with clockwise turns only. They are scrambled anticlockwise, so that many moves solve them. */
  readonly clockwise?: boolean;
}

/** A puzzle, with the number of random moves that made it unless it was shuffled. */
export interface GeneratedPuzzle extends Puzzle {
  readonly scramble?: number;
}

/**
 * Makes boards that can be solved. The same options give the same boards. Throws an `InputError` for a bad option.
 *
 * @example generate({ count: 5, seed: 1 }).length // 5
 */
export function generate(options: GenerateOptions = {}): GeneratedPuzzle[] {
  const { block = 2, orientable = false, rowsOnly = false, clockwise = false } = options;
  requireInteger("the side of the block", block, 2, MAX_BLOCK_GAME_SIDE);
  const mode = block > 2 || orientable || rowsOnly ? { block, orientable, rowsOnly, clockwise } : undefined;
  const {
    seed = 0,
    sides,
    size = mode && !sides ? Math.min(MAX_BLOCK_GAME_SIDE, block + 2) : undefined,
    count = size === undefined && !sides ? CONTEST_BOARDS : 1,
    shuffle = false,
  } = options;
  const range = options.scramble ?? [1, CONTEST_MAX_MOVES];
  const [fewest, most] = Array.isArray(range) ? range : [range, range];
  const shape = size === undefined ? undefined : requireSize(size, 2, MAX_SIDE);
  requireInteger("the number of cases", count, 1, MAX_CASES);
  requireInteger("the shortest scramble", fewest, 0, 1e9);
  requireInteger("the longest scramble", most, fewest, 1e9);
  if (shape && sides) throw new InputError("ask for a size or a range of sides, not both");
  const [shortest, longest] = sides ?? [2, CONTEST_MAX_SIDE];
  requireInteger("the shortest side", shortest, 2, MAX_SIDE);
  requireInteger("the longest side", longest, shortest, MAX_SIDE);
  for (const side of [shortest, longest])
    requireShape({ rows: shape?.[0] ?? side, cols: shape?.[1] ?? side, block });
  if (shuffle && options.scramble !== undefined)
    throw new InputError("ask for a scramble or a shuffle, not both");
  const meanCells = shape ? shape[0] * shape[1] : ((shortest + longest) / 2) ** 2;
  if (count * meanCells > MAX_TOTAL_CELLS)
    throw new InputError("that is more than 40 million tiles, the limit for one file");
  const shuffleMoves = block > 2 ? MIXING_MOVES : 0;
  const meanMoves = shuffle ? shuffleMoves : (fewest + most) / 2;
  if (mode && count * meanMoves * block ** 2 > MAX_TOTAL_SCRAMBLE)
    throw new InputError(
      "that would turn more than 2 billion tiles: ask for fewer boards, or a shorter scramble",
    );
  if (count * meanMoves > MAX_TOTAL_SCRAMBLE) {
    throw new InputError("that is more than 2 billion random moves: ask for a shuffle instead");
  }

  const random = new Random(seed);
  return Array.from({ length: count }, () => {
    const [rows, cols] = shape ?? [random.between(shortest, longest), random.between(shortest, longest)];
    if (shuffle)
      return mode
        ? shuffledGame({ rows, cols, ...mode }, random)
        : asPuzzle({ rows, cols, clockwise }, shuffled(rows, cols, random));
    const scramble = random.between(fewest, most);
    if (mode) return { ...scrambledGame({ rows, cols, ...mode }, scramble, random), scramble };
    return {
      ...asPuzzle({ rows, cols, clockwise }, scrambled(rows, cols, scramble, clockwise, random)),
      scramble,
    };
  });
}

function scrambled(rows: number, cols: number, moves: number, isOneWay: boolean, random: Random): Board {
  const board = sortedBoard(rows, cols);
  for (let made = 0; made < moves; made++) {
    const at = random.between(0, rows - 2) * cols + random.between(0, cols - 2);
    const direction = random.bits() & 1;
    turnBlock(board.homes, at, cols, isOneWay ? 0 : direction);
  }
  return board;
}

function shuffled(rows: number, cols: number, random: Random): Board {
  for (;;) {
    const board = { rows, cols, homes: new Int32Array(random.permutation(rows * cols)) };
    if (isReachable(board)) return board;
  }
}
