import {
  InputError,
  requireInteger,
  svgDocument,
  svgElement,
  svgParagraph,
  svgText,
  type Verdict,
} from "@gridwright/io-core";
import { CELL, drawCell, drawPattern, drawPiece } from "./draw.js";
import { compileClue, type Fail, type Pattern, readLetter } from "./pattern.js";
import { kindOf } from "./pieces.js";
import { type Answer, type Clue, clueText, MAX_SIZE, type Puzzle } from "./puzzle.js";
import { describeScene, type Scene } from "./scene.js";
import { FAULT_COLOR, requireDrawable } from "./style.js";

const [MARGIN, GAP, PADDING, HEADING] = [22, 12, 9, 20];
const [BOARD_SCALE, TRAY_SCALE] = [1.5, 0.9];
const KEY = "Green: the piece is here. Crossed: it is not. Grey: any piece, or the one shown.";

/** Options for the picture. */
export interface SvgOptions {
  /** The width in pixels that the cards may fill. By default it grows with the board. */
  readonly cardsWidth?: number;
  /** The verdict on the answer. If it is a no, the broken clues and the pieces at fault are marked. */
  readonly verdict?: Verdict;
}

const at = (x: number, y: number, body: string, scale = 1): string =>
  svgElement("g", { transform: `translate(${x} ${y}) scale(${scale})` }, body);
const heading = (x: number, y: number, text: string): string =>
  svgText({ x, y, "font-size": 13, "font-weight": 600 }, text);

/** The board, with each clue as a card beside it. With no answer it is a sheet to print: an empty board, and the pieces. */
export function renderSvg(puzzle: Puzzle, given?: Answer, options: SvgOptions = {}): string {
  const scene = describeScene(puzzle, given, options.verdict);
  const { patterns, pieces } = scene;
  const { size } = puzzle;
  const grid = (draw: (row: number, col: number, cell: number) => string): string =>
    Array.from({ length: size * size }, (_, cell) => draw(Math.floor(cell / size), cell % size, cell)).join(
      "",
    );
  const piece = (row: number, col: number, number: number): string =>
    drawPiece(kindOf(size, number), (col + 0.5) * CELL, (row + 0.5) * CELL);

  const boardSide = size * CELL * BOARD_SCALE;
  let bottom = MARGIN + boardSide;
  let body = at(
    MARGIN,
    MARGIN,
    grid((row, col, cell) => {
      const ground = scene.faultyCells.has(cell)
        ? drawCell(row, col, "#ffc2c7", FAULT_COLOR)
        : drawCell(row, col);
      return ground + (pieces ? piece(row, col, pieces[cell]) : "");
    }),
    BOARD_SCALE,
  );
  if (!pieces) {
    body += heading(MARGIN, bottom + 28, "Pieces") + at(MARGIN, bottom + 36, grid(piece), TRAY_SCALE);
    bottom += 36 + size * CELL * TRAY_SCALE;
  }
  const cards = layOutCards(scene, options.cardsWidth ?? Math.max(600, 170 * size));
  const cardsLeft = MARGIN + boardSide + 2 * GAP;
  bottom = Math.max(bottom, MARGIN + cards.height);
  const width = Math.max(patterns.length > 0 ? 540 : 360, cardsLeft + cards.width + MARGIN);
  const note = (text: string, style: { size?: number; fill?: string; "font-weight"?: number }): void => {
    const paragraph = svgParagraph({ x: MARGIN, y: bottom + 10, width: width - 2 * MARGIN, ...style }, text);
    body += paragraph.body;
    bottom += paragraph.height + 6;
  };
  if (scene.caption)
    note(scene.caption, { "font-weight": 600, fill: scene.isWrong ? FAULT_COLOR : undefined });
  if (patterns.length > 0) note(KEY, { size: 12, fill: "#5b6372" });
  return svgDocument(
    width,
    bottom + MARGIN,
    `A ${size}×${size} pizza puzzle`,
    body + at(cardsLeft, MARGIN, cards.body),
  );
}

/** Cards stand on shelves, and all on one shelf are equally tall. */
function layOutCards(
  { patterns, brokenClues }: Scene,
  maxWidth: number,
): { body: string; width: number; height: number } {
  const widthOf = (pattern: Pattern): number => pattern.width * CELL + 2 * PADDING;
  let [body, width, top] = ["", 0, 0];
  for (let first = 0, end = 0; first < patterns.length; first = end) {
    for (
      let used = 0;
      end < patterns.length && (end === first || used + widthOf(patterns[end]) <= maxWidth);
      end++
    )
      used += widthOf(patterns[end]) + GAP;
    const shelf = patterns.slice(first, end);
    const height = Math.max(...shelf.map((pattern) => pattern.height)) * CELL + HEADING + 2 * PADDING;
    let left = 0;
    for (const [index, pattern] of shelf.entries()) {
      const isBroken = brokenClues.has(first + index);
      const frame = svgElement("rect", {
        width: widthOf(pattern),
        height,
        rx: 8,
        fill: "none",
        stroke: isBroken ? FAULT_COLOR : "#c5cbd6",
        "stroke-width": isBroken ? 3 : undefined,
      });
      body += at(
        left,
        top,
        frame +
          heading(PADDING + 1, PADDING + 11, `${first + index + 1}${isBroken ? " ✗" : ""}`) +
          at(PADDING, PADDING + HEADING, drawPattern(pattern)),
      );
      left += widthOf(pattern) + GAP;
    }
    width = Math.max(width, left - GAP);
    top += height + GAP;
  }
  return { body, width, height: top - GAP };
}

/** One clue's card by itself. */
export function renderClueSvg(size: number, clue: Clue): string {
  requireInteger("the board's size", size, 1, MAX_SIZE);
  const [pattern] = requireDrawable([compileClue(size, clue, 1)]);
  return svgDocument(
    pattern.width * CELL,
    pattern.height * CELL,
    clueText(clue),
    drawPattern(pattern),
    "none",
  );
}

/** One piece by itself, such as `"Ab"`, or a kind of piece, such as `"A*"`. */
export function renderPieceSvg(name: string): string {
  const fail: Fail = (reason) => {
    throw new InputError(reason);
  };
  const kind = {
    sauce: readLetter(MAX_SIZE, "sauce", name.charAt(0), 0, fail),
    topping: readLetter(MAX_SIZE, "topping", name.slice(1), 1, fail),
  };
  return svgDocument(CELL, CELL, name, drawPiece(kind, CELL / 2, CELL / 2), "none");
}
