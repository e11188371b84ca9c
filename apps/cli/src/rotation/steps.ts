import { emitKeypressEvents, type Key } from "node:readline";
import { grouped } from "@gridwright/io-core";
import { applyMoves, check, type MoveList, type Puzzle, renderText } from "@gridwright/rotation";
import { EXIT } from "../exit.js";
import { type Io, pictureStyle } from "../io/io.js";
import type { Case } from "./reader.js";

/** The most frames that are printed one under another, when there are no keys to read. */
const MAX_PRINTED_MOVES = 500;
const KEYS = "→ or space: next   ←: back   Home, End   q: quit";
/** To the terminal's alternate screen with the cursor hidden, and back. */
const ENTER_SCREEN = "\x1b[?1049h\x1b[?25l";
const LEAVE_SCREEN = "\x1b[?25h\x1b[?1049l";
const CLEAR = "\x1b[H\x1b[J";

function ending(board: Puzzle, target: Case["target"]): string {
  if (!check(board, [], { target }).ok) return "The moves end here, with tiles out of place.";
  return target ? "The target is reached." : "Sorted.";
}

/** The board after `made` moves, with the next one marked. */
function frame(io: Io, puzzle: Case, moves: MoveList, made: number): string {
  const next = moves.at(made);
  const board = applyMoves(puzzle, moves.slice(0, made));
  const caption = next
    ? `Move ${made + 1} of ${moves.length}: turn the block at row ${next.row + 1}, column ${next.col + 1} ${next.clockwise ? "clockwise ↻" : "anticlockwise ↺"}`
    : ending(board, puzzle.target);
  return `${renderText(board, undefined, { ...pictureStyle(io, "stdout"), highlight: next, target: puzzle.target })}${caption}\n`;
}

/** Lets the user page through a solution. With no terminal, it prints every frame. Returns the exit code. */
export async function stepThrough(io: Io, puzzle: Case, moves: MoveList): Promise<number> {
  const keyboard = io.keyboard();
  const { isTerminal, height = Number.POSITIVE_INFINITY } = io.screenOf("stdout");
  if (!keyboard || !isTerminal) {
    if (moves.length > MAX_PRINTED_MOVES) {
      throw new Error(
        `${grouped(moves.length)} moves are too many to print one by one: use --svg, or give a FILE in a terminal`,
      );
    }
    const frames = Array.from({ length: moves.length + 1 }, (_, made) => frame(io, puzzle, moves, made));
    await io.print(frames.join("\n"));
    return EXIT.done;
  }
  if (puzzle.rows + 3 > height)
    throw new Error("the board is too large to step through in this window: use --svg");
  const jumps: Readonly<Record<string, number>> = {
    right: 1,
    space: 1,
    return: 1,
    left: -1,
    backspace: -1,
    home: -moves.length,
    end: moves.length,
  };
  let made = 0;
  const draw = (): Promise<void> => io.print(`${CLEAR}${frame(io, puzzle, moves, made)}\n${KEYS}`);
  emitKeypressEvents(keyboard);
  keyboard.setRawMode(true);
  io.print(ENTER_SCREEN);
  draw();
  const exitCode = await new Promise<number>((resolve) => {
    keyboard.on("keypress", (_text: string, { name = "", ctrl }: Key) => {
      if (ctrl && name === "c") return resolve(EXIT.interrupted);
      if (name === "q" || name === "escape" || (ctrl && name === "d")) return resolve(EXIT.done);
      made = Math.max(0, Math.min(moves.length, made + (jumps[name] ?? 0)));
      draw();
    });
  });
  keyboard.setRawMode(false).pause();
  await io.print(LEAVE_SCREEN);
  return exitCode;
}
