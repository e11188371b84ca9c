import { describe, expect, it } from "vitest";
import {
  explain,
  formatExplanation,
  generate,
  parse,
  rate,
  renderBooklet,
  renderClueSvg,
  renderPieceSvg,
  renderSvg,
  renderText,
  solve,
} from "../index.js";
import { SAMPLE } from "../testing/naive.js";
import { SAUCES, TOPPINGS } from "./menu.js";

const sizesIn = (markup) =>
  Array.from(markup.matchAll(/viewBox="0 0 (\d+) (\d+)"/g), (match) => match.slice(1).map(Number));
const numbersIn = (svg) =>
  Array.from(svg.matchAll(/font-size="12" font-weight="600">(\d+)</g), ([, number]) => +number);
const upTo = (count) => Array.from({ length: count }, (_, index) => index + 1);

it.each([3, 6, 8])(
  "fits a sheet of side %i on A4 and Letter, with its rules and every card in order",
  (size) => {
    for (const difficulty of ["beginner", "easy"]) {
      const [puzzle] = generate({ size, difficulty });
      const svg = renderSvg(puzzle);
      const [[width, height]] = sizesIn(svg);
      expect([width <= 703, height <= 965]).toEqual([true, true]);
      expect(numbersIn(svg)).toEqual(upTo(puzzle.clues.length));
      expect(svg).toContain("Put each piece on the board once");
    }
  },
);

it("says whether a solution is the only one", () => {
  const caption = (text) =>
    /font-size="15"[^>]*>([^<]*)/.exec(renderSvg(parse(text)[0], solve(parse(text)[0])))[1];
  expect([SAMPLE, "2 0"].map(caption)).toEqual([
    "The only solution",
    "One of several boards that meet every clue",
  ]);
});

it("draws a sauce and a topping only where they are named, and gives each its own look", () => {
  const partsOf = (svg) =>
    [
      ...SAUCES.filter(({ color }) => svg.includes(color)),
      ...TOPPINGS.filter(({ outline }) => svg.includes(outline)),
    ].map(({ name }) => name);
  expect(["A*", "*b", "Hh"].map(renderPieceSvg).map(partsOf)).toEqual([
    ["tomato"],
    ["mushroom"],
    ["blueberry", "chilli"],
  ]);
  expect(partsOf(renderClueSvg(3, { sauce: "B", topping: "a", pattern: "H>R**" }))).toEqual([
    "cheese",
    "salami",
  ]);
  const grey = ({ color }) =>
    [0.3, 0.59, 0.11].reduce((sum, share, at) => sum + share * `0x${color.substr(1 + 2 * at, 2)}`, 0);
  const greys = SAUCES.slice(0, 4)
    .map(grey)
    .sort((a, b) => a - b);
  expect(Math.min(...greys.slice(1).map((value, index) => value - greys[index]))).toBeGreaterThan(40);
});

it("prints the pupils' pages and the worked key apart, under a title that stays text", () => {
  const puzzles = generate({ size: 3, difficulty: "medium", count: 2 });
  const explanations = puzzles.map((puzzle) => explain(puzzle));
  const [forPupils, key] = ["puzzles", "key"].map((part) =>
    renderBooklet(puzzles, explanations, { title: "<b>7 & 8", part }),
  );
  const has = (html) =>
    ["Name", "Pieces to cut out", "<td>", explanations[1].steps[3].text.slice(0, 30)].map((words) =>
      html.includes(words),
    );
  expect([has(forPupils).slice(0, 3), has(key)]).toEqual([
    [true, true, false],
    [false, false, true, true],
  ]);
  for (const html of [forPupils, key]) expect(html).toMatch(/<h1>(Key: )?&#60;b&#62;7 &#38; 8</);
  expect(() => renderBooklet(puzzles, undefined, { part: "key" })).toThrow("ratings");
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

describe("a booklet of one puzzle", () => {
  const puzzles = generate({ size: 3, difficulty: "medium" });
  const explanations = puzzles.map((puzzle) => explain(puzzle));
  const bookletOf = (options) => renderBooklet(puzzles, explanations, options);
  const sectionsOf = (part) => bookletOf({ part }).match(/(?<=<section class=")[\w-]+/g);

  it("has a page between the pupils' pages and the key, and only there", () => {
    expect(["all", "puzzles", "key", "answers"].map(sectionsOf)).toEqual([
      ["rules", "puzzle", "cut-outs", "spacer", "key"],
      ["rules", "puzzle", "cut-outs"],
      ["key"],
      ["key"],
    ]);
  });

  it("gives the answers alone, though it has the steps", () => {
    const html = bookletOf({ part: "answers" });
    expect(html.match(/(?<=<td>)../g)).toEqual(explanations[0].board.flat());
    expect(html).not.toMatch(/step by step|<svg/);
    expect(() => renderBooklet(puzzles, undefined, { part: "answers" })).toThrow("ratings");
  });

  it("prints the seed on each part, where it is known", () => {
    expect(bookletOf({ seeds: [4711] }).match(/Made with seed 4711</g)).toHaveLength(2);
    expect(bookletOf({})).not.toContain("Made with");
    expect(() => bookletOf({ seeds: ["<b>"] })).toThrow("a seed");
  });

  it("says clue and never card, as do the sheet and the steps", () => {
    const [puzzle] = puzzles;
    for (const text of [
      bookletOf({}),
      renderSvg(puzzle),
      renderText(puzzle),
      formatExplanation(puzzle, explanations[0]),
    ])
      expect(text.match(/\bcards?\b/i)).toBeNull();
  });
});

it("carries a puzzle that fits no page over to the next, with no card lost", () => {
  const [puzzle] = parse(`size 8\n${"Aa . . . . . . .\n. . . . . . . .\n. . . . . . . .\n\n".repeat(300)}`);
  const pages = renderBooklet([puzzle]).split('class="cut-outs"')[0].split('class="puzzle"').slice(1);
  expect(pages.length).toBeGreaterThan(1);
  expect(numbersIn(pages.join(""))).toEqual(upTo(300));
  for (const [[width, height]] of pages.map(sizesIn))
    expect([width <= 700, height <= 900]).toEqual([true, true]);
});
