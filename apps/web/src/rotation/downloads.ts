// What the Menu can download of a game. A download gives away no more than the screen does.
import { counted } from "@gridwright/io-core";
import { format, formatTwiddle, type MoveList, type Puzzle, renderSvg } from "@gridwright/rotation";
import { revived } from "../model/rules.js";
import type { Controller } from "./controller.js";
import { solutionOf } from "./lines.js";
import { describeTurn } from "./sentences.js";

export interface Download {
  readonly label: string;
  readonly name: string;
  readonly write: () => Iterable<string | Uint8Array>;
}

function listOf(moves: MoveList): string[] {
  const heading = `${counted(moves.length, "move")}. A block is named by its top-left tile.\n`;
  return [heading, ...Array.from(moves, (move, index) => `${index + 1}. ${describeTurn(move)}\n`)];
}

export function downloadsOf(puzzle: Puzzle, controller: Controller): Download[] {
  const { best, watched } = controller;
  const made = controller.path.value;
  const onward = watched === undefined ? undefined : controller.route.value;
  /** From the start: the moves that were made, and the rest of a solution that is on show. */
  const moves = made.concat(onward?.moves ?? []);
  const isWhole = onward !== undefined || controller.ending !== undefined;
  function picture(): string {
    if (!isWhole) return renderSvg(controller.board.value);
    const solution = solutionOf(moves, best?.status === "solved" ? best.lowerBound : 0);
    // A solution that is too long to play still gets a picture that stands still.
    return revived(() => renderSvg(puzzle, solution)) ?? renderSvg(puzzle, solution, { animate: false });
  }
  return [
    { label: "Download picture", name: "rotation.svg", write: () => [picture()] },
    moves.length > 0 && { label: "Download moves", name: "rotation-moves.txt", write: () => listOf(moves) },
    isWhole && { label: "Download as output", name: "rotation-output.txt", write: () => format([moves]) },
    {
      label: "Download for Twiddle",
      name: "twiddle.sav",
      write: () => [formatTwiddle(puzzle, moves, { made: made.length })],
    },
  ].filter((download) => download !== false);
}
