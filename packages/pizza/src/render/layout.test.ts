import { expect, it } from "vitest";
import {
  generate,
  parse,
  rate,
  renderBooklet,
  renderClueSvg,
  renderPieceSvg,
  renderSvg,
  solve,
} from "../index.js";
import { SAMPLE } from "../testing/naive.js";
import { SAUCE_COLORS } from "./style.js";

const sizesIn = (markup) =>
  Array.from(markup.matchAll(/viewBox="0 0 (\d+) (\d+)"/g), (match) => match.slice(1).map(Number));
const numbersIn = (svg) =>
  Array.from(svg.matchAll(/font-size="12" font-weight="600">(\d+)</g), ([, number]) => +number).sort(
    (a, b) => a - b,
  );
const upTo = (count) => Array.from({ length: count }, (_, index) => index + 1);

it.each([3, 6, 8])("fits a sheet of side %i on A4 and Letter, with its rules and every card", (size) => {
  for (const difficulty of ["beginner", "easy"]) {
    const [puzzle] = generate({ size, difficulty });
    const svg = renderSvg(puzzle);
    const [[width, height]] = sizesIn(svg);
    expect([width <= 703, height <= 965]).toEqual([true, true]);
    expect(numbersIn(svg)).toEqual(upTo(puzzle.clues.length));
    expect(svg).toContain("Put each piece on the board once");
  }
});

it("says whether a solution is the only one", () => {
  const caption = (text) =>
    /font-size="15"[^>]*>([^<]*)/.exec(renderSvg(parse(text)[0], solve(parse(text)[0])))[1];
  expect([SAMPLE, "2 0"].map(caption)).toEqual([
    "The only solution",
    "One of several boards that meet every clue",
  ]);
});

it("uses a sauce's colour for that sauce alone, and gives any topping no outline", () => {
  const card = renderClueSvg(3, { sauce: "A", topping: "a", pattern: "H>R**" });
  const isColoured = ([, red, green, blue]) =>
    Math.max(...[red, green, blue].map((hex) => Math.abs(`0x${hex}` - `0x${green}`))) > 24;
  expect([...card.matchAll(/#(..)(..)(..)"/g)].filter(isColoured).map(([color]) => color)).toEqual([
    `${SAUCE_COLORS[0]}"`,
  ]);
  expect(["A*", "Ab"].map((name) => renderPieceSvg(name).includes("stroke="))).toEqual([false, true]);
});

it("writes a booklet with the rules, a grade for each puzzle, and a key", () => {
  const puzzles = [...parse(SAMPLE), ...parse("2 0\n1 1\nA a N")];
  const html = renderBooklet(
    puzzles,
    puzzles.map((puzzle) => rate(puzzle)),
  );
  expect(html.match(/(?<=<small>).*?(?=<)/g)).toEqual([
    "3×3, easy",
    "2×2, several solutions",
    "1×1, no solution",
  ]);
  expect(html.match(/(?<=<td>)../g).join(" ")).toBe("Aa Bc Cb Ba Ca Bb Cc Ab Ac Aa Ab Ba Bb");
  expect(html).toContain("<b>4.</b>");
  expect(html).not.toMatch(/\b(src|href)=|<script/);
});

it("carries a puzzle that fits no page over to the next, with no card lost", () => {
  const [puzzle] = parse(`size 8\n${"Aa . . . . . . .\n. . . . . . . .\n. . . . . . . .\n\n".repeat(300)}`);
  const pages = renderBooklet([puzzle]).split('class="puzzle"').slice(1);
  expect(pages.length).toBeGreaterThan(1);
  expect(numbersIn(pages.join(""))).toEqual(upTo(300));
  for (const [[width, height]] of pages.map(sizesIn))
    expect([width <= 700, height <= 900]).toEqual([true, true]);
});
