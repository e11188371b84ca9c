import {
  grouped,
  InputError,
  svgDocument,
  svgElement,
  svgParagraph,
  svgText,
  type Verdict,
} from "@gridwright/io-core";
import { describeAnswer, wreckOf } from "./caption.js";
import { type GivenAnswer, type Puzzle, toAnswer, toBoard } from "./puzzle.js";
import { type Board, inverse, turn } from "./rules/board.js";
import { colOf, rowOf } from "./rules/moves.js";
import { requireOnBoard } from "./rules/replay.js";
import { tileColor } from "./tile-color.js";

const [MAX_CELLS, MAX_MOVES] = [10_000, 50_000];
const MARGIN = 16;
const MIN_WIDTH = 260;
const FAULT_COLOR = "#d11a2a";
/** The longest that a move and a whole solution take, and the pause before and after. */
const [MOVE_SECONDS, SOLUTION_SECONDS, PAUSE_SECONDS] = [0.6, 40, 1.5];

/** Options for the picture. */
export interface SvgOptions {
  /** Whether the picture plays the solution. The default is true. */
  readonly animate?: boolean;
  /** The arrangement that the answer was to reach, in place of reading order. Tiles are coloured by it. */
  readonly target?: readonly number[];
  /** The verdict on the answer. If it is a no, the picture is of the board that the moves leave, with its faults marked. */
  readonly verdict?: Verdict;
}

/** The board, coloured by where its tiles belong. It plays the solution in a loop, unless the viewer prefers less motion. */
export function renderSvg(
  puzzle: Puzzle,
  given?: GivenAnswer,
  { animate = true, target, verdict }: SvgOptions = {},
): string {
  const answer = given ? toAnswer(given) : undefined;
  const wreck = wreckOf(toBoard(puzzle, target), answer, verdict);
  const shown = { ...puzzle, tiles: wreck?.end?.tiles ?? puzzle.tiles };
  const board = toBoard(shown, target);
  const { rows, cols } = board;
  const moves =
    animate && !wreck && answer?.status === "solved" ? requireOnBoard(board, answer.moves) : undefined;
  if (rows * cols > MAX_CELLS)
    throw new InputError(
      `a ${rows}×${cols} board is too large to draw: the limit is ${grouped(MAX_CELLS)} cells`,
    );
  if (moves && moves.length > MAX_MOVES) {
    throw new InputError(
      `${grouped(moves.length)} moves are too many to play: the limit is ${grouped(MAX_MOVES)}, so draw the board without its solution`,
    );
  }
  const side = Math.max(10, Math.min(64, Math.floor(880 / Math.max(rows, cols))));
  const width = Math.max(wreck ? 2 * MIN_WIDTH : MIN_WIDTH, cols * side + 2 * MARGIN);
  const left = (width - cols * side) / 2;
  const translation = (cell: number, unit: string): string =>
    `translate(${left + (cell % cols) * side}${unit},${MARGIN + Math.floor(cell / cols) * side}${unit})`;
  const gap = side / 16;
  const fontSize = Math.min(0.42, 1.35 / String(rows * cols).length) * side;
  const tiles = shown.tiles.map((tile, cell) => {
    const face = svgElement("rect", {
      x: gap / 2,
      y: gap / 2,
      width: side - gap,
      height: side - gap,
      rx: side / 7,
      fill: `rgb(${tileColor(puzzle, board.homes[cell] + 1)})`,
      ...(wreck?.end?.isMisplaced(cell) && { stroke: FAULT_COLOR, "stroke-width": Math.max(1.5, gap) }),
    });
    const label = fontSize < 7 ? "" : svgText({ x: side / 2, y: side / 2 + 0.35 * fontSize }, String(tile));
    return svgElement(
      "g",
      { class: `t${board.homes[cell] + 1}`, transform: translation(cell, "") },
      face + label,
    );
  });
  const bottom = MARGIN + rows * side;
  const place = { x: width / 2, y: bottom + 11, width: width - 2 * MARGIN, size: 15 };
  const caption = wreck
    ? svgParagraph({ ...place, fill: FAULT_COLOR }, wreck.caption)
    : answer && svgParagraph({ ...place, width: 2 * width }, describeAnswer(board, answer));
  const style = moves?.length
    ? svgElement(
        "style",
        {},
        playback(board, moves, (cell) => translation(cell, "px")),
      )
    : "";
  const body =
    svgElement("g", { "font-size": fontSize, "font-weight": 600 }, tiles.join("")) + (caption?.body ?? "");
  const height = bottom + MARGIN + (caption ? caption.height + 4 : 0);
  return svgDocument(
    width,
    height,
    `A ${rows}×${cols} rotation puzzle`,
    style + svgElement("g", { "text-anchor": "middle" }, body),
  );
}

/** CSS with one animation for each tile that moves. */
function playback(board: Board, moves: Uint32Array, translation: (cell: number) => string): string {
  const { cols, homes } = board;
  const step = Math.min(MOVE_SECONDS, SOLUTION_SECONDS / moves.length);
  const seconds = step * moves.length + 2 * PAUSE_SECONDS;
  const percent = (movesMade: number): string =>
    `${Number(((100 * (PAUSE_SECONDS + step * movesMade)) / seconds).toFixed(4))}%`;
  const frames: string[] = new Array(homes.length).fill("");
  const arrivals: string[] = new Array(homes.length).fill("0%");
  for (const [index, move] of moves.entries()) {
    const at = rowOf(move) * cols + colOf(move);
    for (const cell of [at, at + 1, at + cols, at + cols + 1]) {
      frames[homes[cell]] += `${arrivals[homes[cell]]},${percent(index)}{transform:${translation(cell)}}`;
      arrivals[homes[cell]] = percent(index + 0.75);
    }
    turn(board, move);
  }
  const lastCells = inverse(board).homes;
  const rules = frames.map((earlier, home) => {
    const name = `t${home + 1}`;
    const keyframes = `@keyframes ${name}{${earlier}${arrivals[home]},100%{transform:${translation(lastCells[home])}}}`;
    return earlier && `.${name}{animation:${name} ${seconds.toFixed(2)}s ease-in-out infinite}${keyframes}`;
  });
  return `@media (prefers-reduced-motion:no-preference){${rules.join("")}}`;
}
