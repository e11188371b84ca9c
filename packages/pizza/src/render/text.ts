import type { Verdict } from "@gridwright/io-core";
import { ANY, type Kind, kindName, kindOf } from "../model/pieces.js";
import type { Answer, Puzzle } from "../model/puzzle.js";
import { SAUCES } from "./menu.js";
import { describeScene } from "./scene.js";
import { CARD_KEY, cardBox, flow, framed } from "./text-boxes.js";

/** Options for drawing in a terminal. */
export interface TextOptions {
  /** Use ANSI colours. */
  readonly color?: boolean;
  /** The columns that cards may fill. The default is 80. */
  readonly width?: number;
  /** The verdict on the answer. If it is a no, the broken clues and the pieces at fault are marked. */
  readonly verdict?: Verdict;
}

/**
 * The board, empty unless a solution is given, and each clue as a card beside it. Throws as `renderSvg` does.
 *
 * @example renderText(puzzle, solve(puzzle), { width: 100 })
 */
export function renderText(
  puzzle: Puzzle,
  given?: Answer,
  { color = false, width = 80, verdict }: TextOptions = {},
): string {
  const { patterns, pieces, caption, isWrong, faultyCells, brokenClues } = describeScene(
    puzzle,
    given,
    verdict,
  );
  const { size } = puzzle;
  const face = (kind: Kind): string => {
    if (!color || kind.sauce === ANY) return kindName(kind);
    const [red, green, blue] = [1, 3, 5].map((at) =>
      Number.parseInt(SAUCES[kind.sauce].color.slice(at, at + 2), 16),
    );
    const isDark = 0.3 * red + 0.6 * green + 0.1 * blue < 130;
    return `\x1b[38;5;${isDark ? 231 : 16};48;2;${red};${green};${blue}m${kindName(kind)}\x1b[0m`;
  };
  const board = framed("board", size, size, (row, col) => {
    const name = pieces ? face(kindOf(size, pieces[row * size + col])) : "__";
    return faultyCells.has(row * size + col) ? `(${name})` : ` ${name} `;
  });
  const cards = patterns.map((pattern, index) =>
    cardBox(`${index + 1}${brokenClues.has(index) ? " broken" : ""}`, pattern, face),
  );
  const key = patterns.length > 0 ? `${CARD_KEY}\n` : "";
  const faults = faultyCells.size > 0 ? "(Aa) is at fault\n" : "";
  return (
    flow([board, ...cards], width) + key + faults + (caption && (isWrong || !pieces) ? `${caption}\n` : "")
  );
}
