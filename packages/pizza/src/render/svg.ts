import { InputError, requireInteger, svgDocument, svgParagraph, type Verdict } from "@gridwright/io-core";
import { compileClue } from "../model/compile.js";
import { type Fail, readLetter } from "../model/pattern.js";
import { type Answer, type Clue, clueText, MAX_SIZE, type Puzzle } from "../model/puzzle.js";
import { CELL, drawPattern, drawPiece, labelSizeAt, placed } from "./draw.js";
import { layOut, PAGE } from "./layout.js";
import { describeScene } from "./scene.js";
import { solutionCaption } from "./solution-caption.js";
import { FAULT_COLOR, RULES, requireDrawable } from "./style.js";

const MARGIN = 14;
const GAP = 10;
const LEAST_WIDTH = 420;

/** Options for the picture. */
export interface SvgOptions {
  /** The width in pixels that the cards may fill. By default the picture fits a page of A4 or Letter. */
  readonly cardsWidth?: number;
  /** The verdict on the answer. If it is a no, the broken clues and the pieces at fault are marked. */
  readonly verdict?: Verdict;
}

/**
 * The rules, the board, and each clue as a card. With no answer it is a sheet to print: an empty board, and the
 * pieces. Throws an `InputError` for a bad puzzle or answer, or a card of over 16 cells a side.
 *
 * @example renderSvg(puzzle, solve(puzzle))
 */
export function renderSvg(puzzle: Puzzle, given?: Answer, options: SvgOptions = {}): string {
  const scene = describeScene(puzzle, given, options.verdict);
  const { size, pieces, isWrong } = scene;
  const room = Math.max(LEAST_WIDTH, options.cardsWidth ?? PAGE.width - 2 * MARGIN);
  const title = `Pizza puzzle, ${size}×${size}`;
  const caption = scene.caption ?? (pieces ? solutionCaption(scene, pieces) : title);
  let body = "";
  let top = MARGIN;
  const write = (text: string, style: { size: number; fill?: string; "font-weight"?: number }): void => {
    const paragraph = svgParagraph({ x: MARGIN, y: top, width: room, ...style }, text);
    body += paragraph.body;
    top += paragraph.height + GAP / 2;
  };
  write(caption, { size: 15, "font-weight": 600, fill: isWrong ? FAULT_COLOR : undefined });
  write(RULES, { size: 11, fill: "#454c59" });
  const blocks = layOut(scene, room, PAGE.height - top - MARGIN);
  for (const block of blocks) {
    body += placed(MARGIN, top, block.body);
    top += block.height + GAP;
  }
  const width = Math.max(room, ...blocks.map((block) => block.width));
  return svgDocument(width + 2 * MARGIN, top - GAP + MARGIN, title, body);
}

/** Options for a card or a piece by itself. */
export interface PartOptions {
  /** The side of a cell in pixels. The default is 40. In smaller cells the letters take more of the room, so that they can still be read. */
  readonly cell?: number;
}

/** On a screen, letters should have this many pixels. */
const LEAST_LETTERS = 11;

function drawPart(
  rows: number,
  cols: number,
  title: string,
  cell: number,
  draw: (labelSize: number) => string,
): string {
  requireInteger("the side of a cell", cell, 1, 1000);
  const scale = cell / CELL;
  return svgDocument(
    cols * cell,
    rows * cell,
    title,
    placed(0, 0, draw(labelSizeAt(scale, LEAST_LETTERS)), scale),
    "none",
  );
}

/**
 * One clue's card by itself. Throws an `InputError` for a bad clue, or one of over 16 cells a side.
 *
 * @example renderClueSvg(puzzle.size, puzzle.clues[0])
 */
export function renderClueSvg(size: number, clue: Clue, { cell = CELL }: PartOptions = {}): string {
  requireInteger("the board's size", size, 1, MAX_SIZE);
  const [pattern] = requireDrawable([compileClue(size, clue, 1)]);
  return drawPart(pattern.height, pattern.width, clueText(clue), cell, (labelSize) =>
    drawPattern(pattern, labelSize),
  );
}

/**
 * One piece by itself, such as `"Ab"`, or a kind of piece, such as `"A*"`. Throws an `InputError` for any other name.
 *
 * @example renderPieceSvg("A*")
 */
export function renderPieceSvg(name: string, { cell = CELL }: PartOptions = {}): string {
  const fail: Fail = (reason) => {
    throw new InputError(reason);
  };
  const kind = {
    sauce: readLetter(MAX_SIZE, "sauce", name.charAt(0), 0, fail),
    topping: readLetter(MAX_SIZE, "topping", name.slice(1), 1, fail),
  };
  return drawPart(1, 1, name, cell, (labelSize) => drawPiece(kind, CELL / 2, CELL / 2, labelSize));
}
