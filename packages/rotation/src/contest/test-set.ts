import type { TestFile } from "@gridwright/io-core";
import { afterMoves, type Board, sortedBoard } from "../model/board.js";
import { packMove } from "../model/moves.js";
import { CONTEST_MAX_CASES, CONTEST_MAX_SIDE, type Puzzle } from "../model/puzzle.js";
import { isReachable, reachableBoards } from "../model/tiny-boards.js";
import { asPuzzle } from "../model/to-game.js";
import { generate } from "./generate.js";

type Shape = readonly [rows: number, cols: number];

const SAMPLE: readonly Puzzle[] = [
  { rows: 2, cols: 3, tiles: [1, 5, 2, 4, 6, 3] },
  { rows: 2, cols: 3, tiles: [5, 6, 2, 1, 4, 3] },
];
const shapesOf = (sides: readonly number[]): Shape[] =>
  sides.flatMap((rows) => sides.map((cols): Shape => [rows, cols]));
const EVERY_SHAPE = shapesOf(Array.from({ length: CONTEST_MAX_SIDE - 1 }, (_, index) => index + 2));
const SMALL_SHAPES = shapesOf([2, 3, 4, 5]);
const EXTREME_SHAPES = shapesOf([2, 3, 4, CONTEST_MAX_SIDE - 1, CONTEST_MAX_SIDE]);
/** Tile by tile these take over 10,000 moves, and a plain search has room to spare. */
const LIMIT_SHAPES: readonly Shape[] = [
  [26, 26],
  [22, 34],
  [34, 22],
  [29, 29],
];

function swapped([rows, cols]: Shape, one: number, other: number): Board {
  const board = sortedBoard(rows, cols);
  board.homes[one] = other;
  board.homes[other] = one;
  return board;
}

/** A method that places tiles in turn is left with some swap at the end, and must undo each one. */
function* everySwap(shape: Shape): Iterable<Board> {
  for (let other = 1; other < shape[0] * shape[1]; other++) {
    for (let one = 0; one < other; one++) yield swapped(shape, one, other);
  }
}

/** Sorted, one move away at the first and the last block, and with a swap at each end. */
function nearlySorted(shape: Shape): Board[] {
  const [rows, cols] = shape;
  const sorted = sortedBoard(rows, cols);
  const last = rows * cols - 1;
  return [
    sorted,
    afterMoves(sorted, [packMove(0, 0, 1)]),
    afterMoves(sorted, [packMove(rows - 2, cols - 2, 0)]),
    swapped(shape, last - 1, last),
    swapped(shape, last - cols, last),
    swapped(shape, 0, last),
  ];
}

/** Reversed, mirrored, upside down, and shifted by a cell and by a row. */
function patterned([rows, cols]: Shape): Board[] {
  const cells = rows * cols;
  const mirror = (cell: number): number => cell + cols - 1 - 2 * (cell % cols);
  const patterns = [
    (cell: number) => cells - 1 - cell,
    mirror,
    (cell: number) => cells - 1 - mirror(cell),
    (cell: number) => (cell + 1) % cells,
    (cell: number) => (cell + cols) % cells,
  ];
  return patterns.map((homeOf) => ({ rows, cols, homes: sortedBoard(rows, cols).homes.map(homeOf) }));
}

const shuffled = (shapes: readonly Shape[], count: number): Puzzle[] =>
  shapes.flatMap((size, seed) => generate({ seed, size, count, shuffle: true }));

function fileOf(group: string, name: string, boards: readonly Board[]): TestFile<Puzzle> {
  return { group, name, puzzles: boards.filter(isReachable).map((board) => asPuzzle(board, board)) };
}

export function* testSet(): Iterable<TestFile<Puzzle>> {
  yield fileOf("tiny", "every-2x2", reachableBoards(2, 2));
  yield fileOf("tiny", "every-2x3", [...reachableBoards(2, 3), ...reachableBoards(3, 2)]);
  yield { group: "sample", name: "1", puzzles: SAMPLE };

  const swaps = SMALL_SHAPES.flatMap((shape) => [...everySwap(shape)]);
  yield fileOf("edge", "every-swap", swaps);
  yield { group: "edge", name: "small", puzzles: shuffled(SMALL_SHAPES, 20) };
  yield fileOf("edge", "one-sorted", [sortedBoard(CONTEST_MAX_SIDE, CONTEST_MAX_SIDE)]);
  yield fileOf("edge", "nearly-sorted", EXTREME_SHAPES.flatMap(nearlySorted));
  const thin = EXTREME_SHAPES.filter(
    (shape) => Math.min(...shape) <= 4 && Math.max(...shape) === CONTEST_MAX_SIDE,
  );
  yield { group: "edge", name: "thin", puzzles: shuffled(thin, 2) };
  yield fileOf("edge", "patterns", [...thin, [9, 10] as const].flatMap(patterned));
  const everyShape = EVERY_SHAPE.flatMap((size, seed) => generate({ seed, size, scramble: [1, 30] }));
  yield { group: "edge", name: "every-shape", puzzles: everyShape };

  yield {
    group: "large",
    name: "largest-boards",
    puzzles: generate({ size: CONTEST_MAX_SIDE, count: 6, scramble: 10_000 }),
  };
  yield {
    group: "large",
    name: "most-boards",
    puzzles: shuffled(SMALL_SHAPES, CONTEST_MAX_CASES / SMALL_SHAPES.length),
  };
  const puzzles = generate({ seed: 1 });
  yield {
    group: "large",
    name: "contest",
    puzzles,
    scoring: { scrambles: puzzles.map(({ scramble }) => scramble) },
  };
  yield { group: "limit", name: "shuffled", puzzles: shuffled(LIMIT_SHAPES, 1) };
}
