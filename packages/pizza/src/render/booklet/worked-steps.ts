import { escapeXml, htmlElement, svgElement, svgText } from "@gridwright/io-core";
import type { Step } from "../../solvers/logic/steps.js";
import { lookBack } from "../explanation.js";
import { type Frame, framesOf } from "../frames.js";
import { picture } from "./page.js";

/** A cell of the small boards, in pixels. They have letters and no drawings, since a key has hundreds of them. */
const WIDTH = 24;
const HEIGHT = 16;

function smallBoard(size: number, { board, cells }: Frame): string {
  const cornerOf = (cell: number): { x: number; y: number } => ({
    x: 1 + (cell % size) * WIDTH,
    y: 1 + Math.floor(cell / size) * HEIGHT,
  });
  const marks = cells.map(({ row, col }) =>
    svgElement("rect", { ...cornerOf(row * size + col), width: WIDTH, height: HEIGHT, fill: "#ffd54a" }),
  );
  const lines = Array.from(
    { length: size + 1 },
    (_, line) => `M1 ${1 + line * HEIGHT}h${size * WIDTH}M${1 + line * WIDTH} 1v${size * HEIGHT}`,
  );
  const letters = board.map((shown, cell) => {
    if (!shown) return "";
    const { x, y } = cornerOf(cell);
    const text = {
      placed: shown.piece,
      at: shown.piece,
      tried: `(${shown.piece})`,
      among: `${shown.piece}?`,
      not: "✗",
    }[shown.as];
    return svgText({ x: x + WIDTH / 2, y: y + HEIGHT - 4 }, text);
  });
  const body =
    marks.join("") +
    svgElement("path", { d: lines.join(""), stroke: "#8a92a0" }) +
    svgElement("g", { "font-size": 10, "text-anchor": "middle" }, letters.join(""));
  return picture("The marked cells", { body, width: size * WIDTH + 2, height: size * HEIGHT + 2 });
}

/** The steps as a numbered list. One that speaks of marked cells has a small board that shows them. */
export function workedSteps(size: number, steps: readonly Step[]): string {
  const items = framesOf(size, steps).map((frame) => {
    const number = htmlElement("b", frame.part === 0 ? `${frame.step + 1}.` : "");
    const text = htmlElement("span", escapeXml(frame.text + lookBack(steps, frame)));
    return htmlElement(
      "div",
      number + text + (frame.cells.length > 1 ? smallBoard(size, frame) : ""),
      frame.part > 0 ? "tried" : undefined,
    );
  });
  return htmlElement("div", items.join(""), "worked");
}
