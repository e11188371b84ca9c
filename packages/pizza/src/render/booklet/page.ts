import { htmlDocument, svgDocument } from "@gridwright/io-core";
import { type Block, PAGE } from "../layout.js";

/** The height in pixels of a puzzle's heading, with the space above it. */
export const HEADING_HEIGHT = 50;

const STYLE = `
@page { margin: 12mm }
html { color: #1f2430; background: #fff; font: 14px/1.4 system-ui, sans-serif; print-color-adjust: exact }
body { max-width: ${PAGE.width}px; margin: 0 auto }
h1 { font-size: 26px; margin: 0 0 8px }
h2 { font-size: 18px; line-height: 30px; margin: 0; padding-top: ${HEADING_HEIGHT - 36}px; break-after: avoid }
h2 small { font-size: 14px; font-weight: 400; margin-left: 12px }
p { margin: 6px 0 }
svg { display: block; max-width: 100%; height: auto }
.rules { break-after: page }
.examples, .steps, .key div { display: flex; flex-wrap: wrap; gap: 10px 20px }
figure { margin: 0; break-inside: avoid }
.examples figure { width: 218px }
.steps figure { display: flex; gap: 10px; width: 338px }
.steps svg { flex: none; align-self: start }
.examples figcaption, .steps figcaption { font-size: 12.5px }
.puzzle { break-inside: avoid }
.key { break-before: page }
.key figcaption { font-weight: 600 }
table { border-collapse: collapse; font-size: 12px }
td { border: 1px solid #8a92a0; padding: 1px 4px; text-align: center }
@media screen { body { padding: 24px 12px } .rules, .puzzle { margin-bottom: 28px } }`;

export const picture = (title: string, { body, width, height }: Block): string =>
  svgDocument(width, height, title, body, "none");

export const htmlPage = (title: string, body: string): string => htmlDocument(title, STYLE, body);
