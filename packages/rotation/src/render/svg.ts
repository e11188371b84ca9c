import {
  grouped,
  InputError,
  svgDocument,
  svgElement,
  svgParagraph,
  svgStyle,
  svgText,
  type Verdict,
} from "@gridwright/io-core";
import { type GivenAnswer, toAnswer } from "../model/answer.js";
import { forEachCarried, type Game, isSettled, numberAt } from "../model/game.js";
import type { Puzzle, Target } from "../model/puzzle.js";
import { requireLegal } from "../model/replay.js";
import { toGame } from "../model/to-game.js";
import { describeAnswer, wrongAnswerOf } from "./caption.js";
import { tileColor } from "./tile-color.js";

/** The largest board that is drawn. */
const MAX_CELLS = 10_000;
/** The longest solution that is played. */
const MAX_MOVES = 50_000;
const MARGIN = 16;
const MIN_WIDTH = 260;
const FAULT_COLOR = "#d11a2a";
/** The longest that a move takes. */
const MOVE_SECONDS = 0.6;
/** The longest that a whole solution takes. */
const SOLUTION_SECONDS = 40;
/** The pause before and after it. */
const PAUSE_SECONDS = 1.5;

/** Options for the picture. */
export interface SvgOptions {
  /** Whether the picture plays the solution. The default is true. */
  readonly animate?: boolean;
  /** The arrangement that the answer was to reach, in place of reading order. Tiles are coloured by it. */
  readonly target?: Target;
  /** The verdict on the answer. If it is a no, the picture is of the board that the moves leave, with its faults marked. */
  readonly verdict?: Verdict;
}

/**
 * The board, coloured by where its tiles belong. It plays the solution in a loop, unless the viewer prefers less
 * motion. Throws an `InputError` for a bad puzzle or answer, or a board too large to draw.
 *
 * @example renderSvg(puzzle, answer)
 */
export function renderSvg(
  puzzle: Puzzle,
  given?: GivenAnswer,
  { animate = true, target, verdict }: SvgOptions = {},
): string {
  const answer = given ? toAnswer(given) : undefined;
  const start = toGame(puzzle, target);
  const wrong = wrongAnswerOf(start, answer, verdict);
  const board = wrong?.end ?? start;
  const { rows, cols } = board;
  const moves =
    animate && !wrong && answer?.status === "solved" ? requireLegal(board, answer.moves) : undefined;
  if (rows * cols > MAX_CELLS)
    throw new InputError(
      `the ${rows}×${cols} board is too large to draw: the limit is ${grouped(MAX_CELLS)} cells`,
    );
  if (moves && moves.length > MAX_MOVES) {
    throw new InputError(
      `${grouped(moves.length)} moves are too many to play: the limit is ${grouped(MAX_MOVES)}, so draw the board without its solution`,
    );
  }
  const side = Math.max(10, Math.min(64, Math.floor(880 / Math.max(rows, cols))));
  const width = Math.max(wrong ? 2 * MIN_WIDTH : MIN_WIDTH, cols * side + 2 * MARGIN);
  const left = (width - cols * side) / 2;
  const middle = (sign: number, unit: string): string =>
    `translate(${(sign * side) / 2}${unit},${(sign * side) / 2}${unit})`;
  // An attribute takes bare numbers, and CSS wants units.
  const placement = (cell: number, turns: number, unit = "", angleUnit = ""): string =>
    `translate(${left + (cell % cols) * side}${unit},${MARGIN + Math.floor(cell / cols) * side}${unit})` +
    (board.facings ? ` ${middle(1, unit)} rotate(${-90 * turns}${angleUnit}) ${middle(-1, unit)}` : "");
  const style = moves?.length
    ? svgStyle((name) => playback(name, board, moves, (cell, turns) => placement(cell, turns, "px", "deg")))
    : undefined;
  const gap = side / 16;
  const fontSize = Math.min(0.42, 1.35 / String(rows * cols).length) * side;
  const tiles = Array.from(board.homes, (home, cell) => {
    const face = svgElement("rect", {
      x: gap / 2,
      y: gap / 2,
      width: side - gap,
      height: side - gap,
      rx: side / 7,
      fill: `rgb(${tileColor(puzzle, home + 1)})`,
      ...(wrong?.end &&
        !isSettled(board, cell) && { stroke: FAULT_COLOR, "stroke-width": Math.max(1.5, gap) }),
    });
    const label =
      fontSize < 7
        ? ""
        : svgText({ x: side / 2, y: side / 2 + 0.35 * fontSize }, String(numberAt(board, cell)));
    const top = board.facings
      ? svgElement("path", {
          d: `M${side / 2} ${0.08 * side}l${0.13 * side} ${0.15 * side}h${-0.26 * side}z`,
        })
      : "";
    return svgElement(
      "g",
      {
        class: style && classOf(style.name, board, cell),
        transform: placement(cell, board.facings?.[cell] ?? 0),
      },
      face + top + label,
    );
  });
  const bottom = MARGIN + rows * side;
  const place = { x: width / 2, y: bottom + 11, width: width - 2 * MARGIN, size: 15 };
  const caption = wrong
    ? svgParagraph({ ...place, fill: FAULT_COLOR }, wrong.caption)
    : answer &&
      svgParagraph(
        { ...place, width: answer.status === "solved" ? 2 * width : place.width },
        describeAnswer(board, answer),
      );
  const body =
    svgElement("g", { "font-size": fontSize, "font-weight": 600 }, tiles.join("")) + (caption?.body ?? "");
  const height = bottom + MARGIN + (caption ? caption.height + 4 : 0);
  return svgDocument(
    width,
    height,
    `Rotation puzzle, ${rows}×${cols}`,
    (style?.element ?? "") + svgElement("g", { "text-anchor": "middle" }, body),
  );
}

/** Equal tiles share a home, so they go by the cells where they start. */
const classOf = (prefix: string, { goal, homes }: Game, cell: number): string =>
  `${prefix}t${(goal ? cell : homes[cell]) + 1}`;

/** CSS with one animation for each tile that moves. */
function playback(
  prefix: string,
  board: Game,
  moves: Uint32Array,
  placement: (cell: number, turns: number) => string,
): string {
  const step = Math.min(MOVE_SECONDS, SOLUTION_SECONDS / moves.length);
  const seconds = step * moves.length + 2 * PAUSE_SECONDS;
  const percent = (movesMade: number): string =>
    `${Number(((100 * (PAUSE_SECONDS + step * movesMade)) / seconds).toFixed(4))}%`;
  const tiles = Array.from(board.homes, (home, cell) => ({
    home,
    cell,
    name: classOf(prefix, board, cell),
    turns: board.facings?.[cell] ?? 0,
    frames: "",
    arrival: "0%",
  }));
  const tileAt = [...tiles];
  for (const [index, move] of moves.entries()) {
    const carried: typeof tiles = [];
    forEachCarried(board, move, (from, to) => {
      const tile = tileAt[from];
      tile.frames += `${tile.arrival},${percent(index)}{transform:${placement(from, tile.turns)}}`;
      carried.push(
        Object.assign(tile, {
          arrival: percent(index + 0.75),
          cell: to,
          turns: tile.turns + (move & 1 ? -1 : 1),
        }),
      );
    });
    for (const tile of carried) tileAt[tile.cell] = tile;
  }
  const rules = tiles
    .sort((a, b) => a.home - b.home)
    .map(({ name, frames, arrival, cell, turns }) => {
      const keyframes = `@keyframes ${name}{${frames}${arrival},100%{transform:${placement(cell, turns)}}}`;
      return frames && `.${name}{animation:${name} ${seconds.toFixed(2)}s ease-in-out infinite}${keyframes}`;
    });
  return `@media (prefers-reduced-motion:no-preference){${rules.join("")}}`;
}
