import { htmlElement, svgElement } from "@gridwright/io-core";
import { CELL, drawGrid, placed } from "../draw.js";
import { drawPieces } from "../layout.js";
import { picture } from "./page.js";

/** The side of the largest cell, in pixels. It is about 21 mm. */
const MAX_CELL = 80;
/** The side of the largest board. Two of those fit a page. */
const MAX_BOARD = 400;

/** For each size of puzzle, the pieces between dashed lines, and a board that they fit. */
export function cutOutPages(sizes: readonly number[]): string {
  const sets = sizes.map((size) => {
    const scale = Math.min(MAX_CELL, MAX_BOARD / size) / CELL;
    const side = size * CELL;
    const cuts = Array.from(
      { length: size + 1 },
      (_, line) => `M0 ${line * CELL}h${side}M${line * CELL} 0v${side}`,
    );
    const dashes = { d: cuts.join(""), stroke: "#5b6372", "stroke-width": 0.5, "stroke-dasharray": "2 2" };
    const figure = (name: string, body: string): string =>
      htmlElement(
        "figure",
        htmlElement("figcaption", name) +
          picture(name, {
            body: placed(1, 1, body, scale),
            width: side * scale + 2,
            height: side * scale + 2,
          }),
      );
    const pieces = svgElement("path", dashes) + drawPieces(size, [...new Array(size * size).keys()], scale);
    return htmlElement(
      "div",
      figure(`Pieces for ${size}×${size}`, pieces) +
        figure(`Board for ${size}×${size}`, drawGrid(size, size)),
      "set",
    );
  });
  const lead =
    htmlElement("h2", "Pieces to cut out") +
    htmlElement("p", "Cut along the dashed lines, and move the pieces about on the board.");
  // The heading stays with the first set.
  return htmlElement(
    "section",
    htmlElement("div", lead + sets[0], "together") + sets.slice(1).join(""),
    "cut-outs",
  );
}
