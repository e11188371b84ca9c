import { emitKeypressEvents, type Key } from "node:readline";
import { grouped } from "@gridwright/io-core";
import { applyMoves, check, type MoveList, type Puzzle, renderText } from "@gridwright/rotation";
import { EXIT } from "../exit.js";
import { print, terminalStyle } from "../io/output.js";
import type { Case } from "./target.js";

/** The most frames that are printed one under another, when there are no keys to read. */
const MAX_PRINTED_MOVES = 500;
const KEYS = "→ or space: next   ←: back   Home, End   q: quit";
const [ENTER_SCREEN, LEAVE_SCREEN, CLEAR] = ["\x1b[?1049h\x1b[?25l", "\x1b[?25h\x1b[?1049l", "\x1b[H\x1b[J"];

function ending(board: Puzzle, target: Case["target"]): string {
  if (!check(board, [], { target }).ok) return "The moves end here, with tiles out of place.";
  return target ? "The target is reached." : "Sorted.";
}

/** The board after `made` moves, with the next one marked. */
function frame(puzzle: Case, moves: MoveList, made: number): string {
  const next = moves.at(made);
  const board = applyMoves(puzzle, moves.slice(0, made));
  const caption = next
    ? `Move ${made + 1} of ${moves.length}: turn the block at row ${next.row + 1}, column ${next.col + 1} ${next.clockwise ? "clockwise ↻" : "anticlockwise ↺"}`
    : ending(board, puzzle.target);
  return `${renderText(board, undefined, { ...terminalStyle(), highlight: next, target: puzzle.target })}${caption}\n`;
}

/** Lets the user page through a solution. With no terminal, it prints every frame. */
export async function stepThrough(puzzle: Case, moves: MoveList): Promise<void> {
  const { stdin, stdout } = process;
  if (!stdin.isTTY || !stdout.isTTY || stdin.readableEnded) {
    if (moves.length > MAX_PRINTED_MOVES) {
      throw new Error(
        `${grouped(moves.length)} moves are too many to print one by one: use --svg, or give a FILE in a terminal`,
      );
    }
    return print(
      Array.from({ length: moves.length + 1 }, (_, made) => frame(puzzle, moves, made)).join("\n"),
    );
  }
  if (puzzle.rows + 3 > (stdout.rows || Number.POSITIVE_INFINITY))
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
  const draw = (): Promise<void> => print(`${CLEAR}${frame(puzzle, moves, made)}\n${KEYS}`);
  emitKeypressEvents(stdin);
  stdin.setRawMode(true);
  print(ENTER_SCREEN);
  draw();
  await new Promise<void>((resolve) => {
    stdin.on("keypress", (_text: string, { name = "", ctrl }: Key) => {
      if (ctrl && name === "c") process.exitCode = EXIT.interrupted;
      if (name === "q" || name === "escape" || (ctrl && (name === "c" || name === "d"))) return resolve();
      made = Math.max(0, Math.min(moves.length, made + (jumps[name] ?? 0)));
      draw();
    });
  });
  stdin.setRawMode(false).pause();
  await print(LEAVE_SCREEN);
}
