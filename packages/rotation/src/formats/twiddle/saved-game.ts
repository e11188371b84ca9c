import { InputError, quote, requireInteger, type Scanner } from "@gridwright/io-core";
import { blockOf, type Game, play } from "../../model/game.js";
import { MoveList, type Moves, packMove } from "../../model/moves.js";
import type { Puzzle } from "../../model/puzzle.js";
import { requireLegal } from "../../model/replay.js";
import { asPuzzle, solvedGame, toGame } from "../../model/to-game.js";
import { labelsOf, withLabels } from "../labels.js";
import { describeGame, type Params, readDescription, readParams } from "./game-id.js";

const COLLECTION = "Simon Tatham's Portable Puzzle Collection";

function readRecord(line: string): [key: string, value: string] {
  const match = /^(\w+) *:(\d+):(.*)$/.exec(line);
  if (!match) throw new InputError(`expected KEY:LENGTH:VALUE, found ${quote(line)}`);
  const [, key, length, value] = match;
  // A seed is any text, counted in bytes, and may end in spaces. The board is in DESC.
  if (key !== "SEED" && value.length !== Number(length))
    throw new InputError(`the saved game is damaged: ${key} should have ${length} characters`);
  return [key, value];
}

/** The position that the game shows when it loads the file: later moves are only there for Redo. */
export function readSavedGame(scanner: Scanner): Puzzle {
  let params: Params | undefined;
  let start: Puzzle | undefined;
  let moves: number[] = [];
  // A record of a few bytes solves the whole board, so that is only noted until the end.
  let isFromSolved = false;
  let state = 1;
  let shown = 0;
  let states = 0;
  while (scanner.nextLine()) {
    const [key, value] = readRecord(scanner.restOfLine());
    if (key === "SAVEFILE" && start)
      scanner.fail("a second saved game follows the first: give one at a time");
    if (key === "GAME" && value !== "Twiddle")
      scanner.fail(`this is a saved game of ${quote(value)}, not of Twiddle`);
    if (key === "CPARAMS") params = readParams(value);
    if (key === "DESC")
      start = readDescription(params ?? scanner.fail("expected CPARAMS before DESC"), value);
    if (key === "NSTATES") states = Number(value);
    if (key === "STATEPOS") shown = Number(value);
    if (key !== "MOVE" && key !== "SOLVE" && key !== "RESTART") continue;
    if (!params || !start || !shown) return scanner.fail("expected DESC and STATEPOS before the moves");
    state++;
    if (state > shown) continue;
    if (key === "RESTART") {
      start = readDescription(params, value);
      isFromSolved = false;
      moves = [];
    } else if (value === "S") {
      isFromSolved = true;
      moves = [];
    } else moves.push(...readTurns(params, value));
  }
  if (!start || state !== states || !(shown >= 1 && shown <= states))
    throw new InputError("the saved game is cut short, or its NSTATES or STATEPOS is wrong", {
      line: scanner.line,
      column: 1,
    });
  const game = toGame(start);
  return withLabels(asPuzzle(start, play(isFromSolved ? solvedGame(game) : game, moves)), labelsOf(start));
}

/** The game takes any number of anticlockwise quarter turns as one move. */
function readTurns(shape: Pick<Game, "rows" | "cols" | "block">, move: string): number[] {
  const match = /^M(\d+),(\d+),([-+]?\d{1,9})$/.exec(move);
  if (!match) throw new InputError(`expected a move such as M0,1,-1, found ${quote(move)}`);
  const [col, row, turns] = match.slice(1).map(Number);
  if (row > shape.rows - blockOf(shape) || col > shape.cols - blockOf(shape))
    throw new InputError(`the move ${quote(move)} is off the board`);
  return new Array(turns & 3).fill(packMove(row, col, 0));
}

/**
 * A Twiddle saved game that opens on the puzzle, with `moves` ready to step through by Redo. They must lie on the
 * board. Throws an `InputError` if one does not.
 *
 * @example formatTwiddle(puzzle, answer.moves)
 */
export function formatTwiddle(
  puzzle: Puzzle,
  moves: Moves,
  { made = 0 }: { /** How many of the moves have been made already. */ readonly made?: number } = {},
): string {
  const { params, description } = describeGame(puzzle);
  const field = (key: string, value: string): string => `${key.padEnd(8)}:${value.length}:${value}\n`;
  const steps = Array.from(new MoveList(requireLegal(toGame(puzzle), moves)), ({ row, col, clockwise }) =>
    field("MOVE", `M${col},${row},${clockwise ? -1 : 1}`),
  );
  requireInteger("the number of moves made", made, 0, steps.length);
  return [
    field("SAVEFILE", COLLECTION),
    field("VERSION", "1"),
    field("GAME", "Twiddle"),
    field("PARAMS", params),
    field("CPARAMS", params),
    field("DESC", description),
    field("NSTATES", String(steps.length + 1)),
    field("STATEPOS", String(made + 1)),
    steps.join(""),
  ].join("");
}
