import { expect, it } from "vitest";
import { htmlDocument, svgChart, svgStyle } from "./index.js";

const AXES = { xName: "x", yName: "y" };
const labelsOf = (svg) => Array.from(svg.matchAll(/>([^<]+)<\/text>/g), ([, text]) => text).join(" ");

it("puts round ticks about the points, and the points at their places", () => {
  const svg = svgChart(
    [
      {
        name: "<a>",
        points: [
          [0, 1.1],
          [10, 1.5],
        ],
      },
    ],
    AXES,
  );
  expect(labelsOf(svg)).toBe("x y 0 2 4 6 8 10 1.1 1.2 1.3 1.4 1.5 &#60;a&#62;");
  expect(svg).toContain('points="56.0 300.0 616.0 40.0"');
});

it("gives each doubling the same width", () => {
  const points = [4, 8, 16].map((x) => [x, 0]);
  expect(svgChart([{ name: "a", points }], { ...AXES, isLogarithmic: true })).toMatch(
    /"56\.0 \S+ 336\.0 \S+ 616\.0 /,
  );
});

it("draws a single point", () => {
  for (const isLogarithmic of [false, true])
    expect(svgChart([{ name: "a", points: [[8, 0]] }], { ...AXES, isLogarithmic })).not.toMatch(
      /NaN|Infinity/,
    );
});

it("names a style by its rules", () => {
  const [red, again, blue] = ["red", "red", "blue"].map((fill) =>
    svgStyle((name) => `.${name}{fill:${fill}}`),
  );
  expect([again.name === red.name, blue.name === red.name]).toEqual([true, false]);
  expect(red.element).toBe(`<style>.${red.name}{fill:red}</style>`);
});

it("keeps a page's title text", () => {
  expect(htmlDocument("</title>", "", "")).toContain("<title>&#60;/title&#62;</title>");
});
