import { escapeXml, htmlDocument, htmlElement, svgDocument } from "@gridwright/io-core";
import type { Rating } from "../../rate.js";
import { DIFFICULTIES } from "../../solvers/logic/grade.js";
import { type Block, PAGE } from "../layout.js";

/** The height in pixels of a puzzle's heading, with the space above it. */
export const HEADING_HEIGHT = 50;

/** Two margins of 12 mm, in pixels. Chromium's media queries measure the paper with them. */
const MARGINS = 91;

/** On larger paper everything grows, by tenths up to twice its size. That makes large print of A3. */
const ZOOMS = Array.from({ length: 10 }, (_, step) => {
  const tenths = 11 + step;
  const paperFor = (pixels: number): string => `${(pixels * tenths) / 10 + MARGINS}px`;
  const fits = `(min-width: ${paperFor(PAGE.width)}) and (min-height: ${paperFor(PAGE.height)})`;
  return `@media print and ${fits} { body { zoom: ${tenths / 10} } }`;
});

const STYLE = `
@page { margin: 12mm; @bottom-center { content: counter(page); color: #5b6372; font: 12px system-ui, sans-serif } }
html { color: #1f2430; background: #fff; font: 14px/1.4 system-ui, sans-serif; print-color-adjust: exact }
body { max-width: ${PAGE.width}px; margin: 0 auto }
h1 { font-size: 26px; margin: 0 0 8px }
h2 { font-size: 18px; line-height: 30px; margin: 0; padding-top: ${HEADING_HEIGHT - 36}px; break-after: avoid }
h2 small { font-size: 14px; font-weight: 400; margin-left: 12px }
p { margin: 6px 0 }
svg { display: block; max-width: 100%; height: auto }
h1 { overflow-wrap: anywhere; line-height: 1.2 }
.name { display: flex; gap: 8px; margin: 18px 0 12px }
.name::after { content: ""; flex: 0 1 420px; border-bottom: 1px solid }
.rules { break-after: page }
.menu, .examples, .steps, .answers, .set { display: flex; flex-wrap: wrap; gap: 8px 20px }
figure { margin: 0; break-inside: avoid }
.menu { gap: 4px 8px; font-size: 11px }
.menu figure { display: grid; justify-items: center; min-width: 78px }
.examples figure { width: 218px }
.steps figure { display: flex; gap: 10px; width: 338px }
.steps svg { flex: none; align-self: start }
.examples figcaption, .steps figcaption { font-size: 12.5px }
.puzzle, .set, .together, .worked div { break-inside: avoid }
.cut-outs, .spacer, section + .key { break-before: page }
.seeds, .spacer { color: #5b6372 }
.set { margin-top: 12px }
.set figcaption, .answers figcaption { font-weight: 600 }
.worked { columns: 2; column-gap: 24px; margin-top: 10px; font-size: 12px; line-height: 1.3 }
.worked div { display: flex; gap: 6px; align-items: start; padding-bottom: 4px }
.worked b { flex: none; min-width: 22px; text-align: right }
.worked span { flex: 1 }
.worked .tried span { border-left: 2px solid #a4abb8; padding-left: 6px }
table { border-collapse: collapse; font-size: 12px }
td { border: 1px solid #8a92a0; padding: 1px 4px; text-align: center }
@media screen { body { padding: 24px 12px } section { margin-bottom: 28px } .spacer { display: none } }
${ZOOMS.join("\n")}`;

export const picture = (title: string, { body, width, height }: Block): string =>
  svgDocument(width, height, title, body, "none");

/** The heading of a part's first page. `title` is text. */
export function titleOf(title: string, seeds: readonly number[]): string {
  const made = `Made with ${seeds.length > 1 ? "seeds" : "seed"} ${seeds.join(", ")}`;
  return htmlElement("h1", escapeXml(title)) + (seeds.length > 0 ? htmlElement("p", made, "seeds") : "");
}

export const htmlPage = (title: string, body: string): string => htmlDocument(title, STYLE, body);

const NO_BOARD = { impossible: "no solution", unknown: "not solved in time" };

export function gradeOf(rating: Rating): string {
  if (rating.status !== "solved") return NO_BOARD[rating.status];
  return DIFFICULTIES.find((known) => known === rating.difficulty) ?? "several solutions";
}
