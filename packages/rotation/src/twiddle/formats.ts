import { grouped, InputError, MAX_CASES, openText, quote, type Scanner } from "@gridwright/io-core";
import { type Puzzle, toBoard, toPuzzle } from "../puzzle.js";
import { limitTotalBound } from "../read-boards.js";
import { sortedBoard, turn } from "../rules/board.js";
import { MAX_SIDE, MoveList, type Moves, packMove } from "../rules/moves.js";
import { requireOnBoard } from "../rules/replay.js";

const COLLECTION = "Simon Tatham's Portable Puzzle Collection";
const GAME_ID = /^(\d+(?:x\d+)?(?:n\d+)?(?:[ro]|m\d+)*)([:#])(.*)$/;
const PLAIN_GAME = "choose a 2×2 type in Twiddle, such as 4x4, and paste the ID from Game > Specific";

type Shape = Pick<Puzzle, "rows" | "cols">;
type Fail = (reason: string) => never;

/** The boards of Twiddle game IDs, or of a saved game. Undefined if the text is neither. */
export function parseTwiddle(text: string): Puzzle[] | undefined {
  const scanner = openText(text);
  const first = scanner.lineText().trim().slice(0, 60);
  if (first.startsWith("SAVEFILE:")) return [readSavedGame(scanner)];
  if (!/^\d+(x\d+n|(x\d+)?[a-z\d]*[:#])/.test(first)) return undefined;
  const puzzles: Puzzle[] = [];
  const countMoves = limitTotalBound();
  while (scanner.nextLine()) {
    scanner.caseNumber = puzzles.length + 1;
    const id = scanner.restOfLine();
    const fail: Fail = (reason) => scanner.fail(reason);
    if (puzzles.length === MAX_CASES) fail(`a file holds at most ${grouped(MAX_CASES)} cases`);
    const [, params, mark, tiles] =
      GAME_ID.exec(id) ?? fail(`expected a game ID such as 3x2n2:5,6,2,1,4,3, found ${quote(id)}`);
    const shape = readParams(params, fail);
    if (mark === "#")
      fail("this is a random seed, which holds no board: paste the ID from Game > Specific instead");
    const puzzle = readDescription(shape, tiles, fail);
    countMoves(puzzle, scanner.line);
    puzzles.push(puzzle);
  }
  return puzzles;
}

function readParams(params: string, fail: Fail): Shape {
  const [, width, height = width, block = "2", flags] =
    /^(\d+)(?:x(\d+))?(?:n(\d+))?((?:[ro]|m\d+)*)$/.exec(params) ??
    fail(`expected a type such as 4x4n2, found ${quote(params)}`);
  if (block !== "2") fail(`this game turns ${block}×${block} blocks (n${block}), not 2×2: ${PLAIN_GAME}`);
  if (flags.includes("r")) fail(`this is a "rows only" game (r), in which tiles repeat: ${PLAIN_GAME}`);
  if (flags.includes("o"))
    fail(`this is an "orientable" game (o), in which orientation counts: ${PLAIN_GAME}`);
  const shape = { rows: Number(height), cols: Number(width) };
  if (Math.min(shape.rows, shape.cols) < 2 || Math.max(shape.rows, shape.cols) > MAX_SIDE) {
    fail(`expected sides of 2 to ${MAX_SIDE}, found ${quote(params)}`);
  }
  return shape;
}

function readDescription(shape: Shape, description: string, fail: Fail): Puzzle {
  const words = description
    .trim()
    .split(/[\s,;]+/, 2 * MAX_SIDE ** 2)
    .filter(Boolean);
  const odd = words.find((word) => !/^\d+$/.test(word));
  if (odd !== undefined) fail(`expected a tile as a whole number, found ${quote(odd)}`);
  try {
    return toPuzzle(toBoard({ ...shape, tiles: words.map(Number) }));
  } catch (error) {
    if (error instanceof InputError) fail(error.reason);
    throw error;
  }
}

/** The position that the game shows when it loads the file: later moves are only there for Redo. */
function readSavedGame(scanner: Scanner): Puzzle {
  const fail: Fail = (reason) => scanner.fail(reason);
  let shape: Shape | undefined;
  let board: ReturnType<typeof toBoard> | undefined;
  let [state, shown, states] = [1, 0, 0];
  while (scanner.nextLine()) {
    const line = scanner.restOfLine();
    const [, key, length, value] =
      /^(\w+) *:(\d+):(.*)$/.exec(line) ?? fail(`expected KEY:LENGTH:VALUE, found ${quote(line)}`);
    if (value.length !== Number(length))
      fail(`the saved game is damaged: ${key} should have ${length} characters`);
    if (key === "SAVEFILE" && board) fail("a second saved game follows the first: give one at a time");
    if (key === "GAME" && value !== "Twiddle")
      fail(`this is a saved game of ${quote(value)}, not of Twiddle`);
    if (key === "CPARAMS") shape = readParams(value, fail);
    if (key === "DESC")
      board = toBoard(readDescription(shape ?? fail("expected CPARAMS before DESC"), value, fail));
    if (key === "NSTATES") states = Number(value);
    if (key === "STATEPOS") shown = Number(value);
    if (key !== "MOVE" && key !== "SOLVE" && key !== "RESTART") continue;
    if (!board || !shown) return fail("expected DESC and STATEPOS before the moves");
    if (state++ >= shown) continue;
    if (key === "RESTART") board = toBoard(readDescription(board, value, fail));
    else if (value === "S") board = sortedBoard(board.rows, board.cols);
    else turn(board, readMove(board, value, fail));
  }
  if (!board || state !== states || !(shown >= 1 && shown <= states)) {
    throw new InputError("the saved game is cut short, or its NSTATES or STATEPOS is wrong", {
      line: scanner.line,
      column: 1,
    });
  }
  return toPuzzle(board);
}

function readMove({ rows, cols }: Shape, move: string, fail: Fail): number {
  const [, col, row, direction] =
    /^M(\d+),(\d+),([-+]?1)$/.exec(move) ?? fail(`expected a move such as M0,1,-1, found ${quote(move)}`);
  if (Number(row) > rows - 2 || Number(col) > cols - 2) fail(`the move ${quote(move)} is off the board`);
  return packMove(Number(row), Number(col), +(direction === "-1"));
}

/** A Twiddle saved game that opens on the puzzle, with `moves` ready to step through by Redo. They must lie on the board. */
export function formatTwiddle(puzzle: Puzzle, moves: Moves): string {
  const board = toBoard(puzzle);
  const { rows, cols, tiles } = toPuzzle(board);
  const field = (key: string, value: string): string => `${key.padEnd(8)}:${value.length}:${value}\n`;
  const steps = Array.from(new MoveList(requireOnBoard(board, moves)), ({ row, col, clockwise }) =>
    field("MOVE", `M${col},${row},${clockwise ? -1 : 1}`),
  );
  return [
    field("SAVEFILE", COLLECTION),
    field("VERSION", "1"),
    field("GAME", "Twiddle"),
    field("PARAMS", `${cols}x${rows}n2`),
    field("CPARAMS", `${cols}x${rows}n2`),
    field("DESC", tiles.join(",")),
    field("NSTATES", String(steps.length + 1)),
    field("STATEPOS", "1"),
    steps.join(""),
  ].join("");
}
