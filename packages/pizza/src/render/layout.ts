// Fits a puzzle's board, pieces and cards on a page, in their order and as large as they can be.
import { svgElement, svgText } from "@gridwright/io-core";
import { ANY, kindOf } from "../model/pieces.js";
import { CELL, drawFault, drawGrid, drawPattern, drawPieceAt, labelSizeAt, placed } from "./draw.js";
import type { Scene } from "./scene.js";
import { FAULT_COLOR } from "./style.js";

/** In pixels, what both A4 and Letter have inside margins of 12 mm. */
export const PAGE = { width: 700, height: 950 } as const;

/** From full size down to cells of under 3 mm, which an 8×8 with 50 cards of the whole board needs. */
const SCALES = Array.from({ length: 38 }, (_, step) => 1 - step / 50);
/** The scale of a puzzle that fits no page. */
const OVERFLOW_SCALE = 0.5;
const HEADING = 15;

interface Item {
  readonly width: number;
  readonly height: number;
  draw(): string;
}

export interface Block {
  readonly body: string;
  readonly width: number;
  readonly height: number;
}

/** A grid of cells under a heading. `content` is in the units of `CELL`. */
function item(
  title: string,
  rows: number,
  cols: number,
  scale: number,
  content: () => string,
  fill?: string,
): Item {
  const heading = svgText({ x: 1, y: HEADING - 4, "font-size": 12, "font-weight": 600, fill }, title);
  return {
    width: Math.max(cols * CELL * scale, 8 * title.length),
    height: HEADING + rows * CELL * scale,
    draw: () => heading + placed(0, HEADING, content(), scale),
  };
}

/** A board whose cells may be `ANY`. */
export function drawPieces(size: number, pieces: readonly number[], scale: number): string {
  const drawn = pieces.map((piece, cell) =>
    piece === ANY
      ? ""
      : drawPieceAt(kindOf(size, piece), Math.floor(cell / size), cell % size, labelSizeAt(scale)),
  );
  return drawn.join("");
}

function itemsOf({ size, patterns, pieces, faultyCells, brokenClues }: Scene, scale: number): Item[] {
  // The board is written in, so it shrinks less than the cards.
  const boardScale = Math.min(1.4 * scale + 0.15, 1.5, 8 / size);
  const faults = Array.from(faultyCells, (cell) => drawFault(Math.floor(cell / size), cell % size));
  const board = (): string =>
    drawGrid(size, size) + faults.join("") + drawPieces(size, pieces ?? [], boardScale);
  const trayScale = Math.min(0.9, 0.6 * boardScale);
  const tray = (): string => drawPieces(size, [...new Array(size * size).keys()], trayScale);
  const cards = patterns.map((pattern, index) => {
    const { height, width } = pattern;
    const isBroken = brokenClues.has(index);
    const frame = {
      width: width * CELL,
      height: height * CELL,
      rx: 4,
      fill: "none",
      stroke: FAULT_COLOR,
      "stroke-width": 4,
    };
    const draw = (): string =>
      drawPattern(pattern, labelSizeAt(scale)) + (isBroken ? svgElement("rect", frame) : "");
    return item(
      `${index + 1}${isBroken ? " ✗" : ""}`,
      height,
      width,
      scale,
      draw,
      isBroken ? FAULT_COLOR : undefined,
    );
  });
  return [
    item("Board", size, size, boardScale, board),
    ...(pieces ? [] : [item("Pieces", size, size, trayScale, tray)]),
    ...cards,
  ];
}

interface Spot {
  readonly item: Item;
  readonly x: number;
  readonly y: number;
}

/** Puts items on shelves, and shelves on pages. */
function flow(items: readonly Item[], gap: number, width: number, height: number): Spot[][] {
  const pages: Spot[][] = [[]];
  let x = 0;
  let y = 0;
  let tallest = 0;
  for (const item of items) {
    if (x > 0 && x + item.width > width) {
      x = 0;
      y = y + tallest + gap / 2;
      tallest = 0;
    }
    if (y > 0 && y + item.height > height) {
      pages.push([]);
      x = 0;
      y = 0;
      tallest = 0;
    }
    pages[pages.length - 1].push({ item, x, y });
    x += item.width + gap;
    tallest = Math.max(tallest, item.height);
  }
  return pages;
}

/** One block for each page. There is only one, unless the cards would be too small to read. */
export function layOut(scene: Scene, width: number, height: number): Block[] {
  const at = (scale: number): Spot[][] => flow(itemsOf(scene, scale), 6 + 14 * scale, width, height);
  const pages = at(SCALES.find((scale) => at(scale).length === 1) ?? OVERFLOW_SCALE);
  return pages.map((spots) => ({
    body: spots.map(({ item, x, y }) => placed(x, y, item.draw())).join(""),
    width: Math.max(...spots.map(({ item, x }) => x + item.width)),
    height: Math.max(...spots.map(({ item, y }) => y + item.height)),
  }));
}
