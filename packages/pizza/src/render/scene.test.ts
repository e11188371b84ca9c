import { expect, it } from "vitest";
import { checkCases, parse, renderSvg, renderText } from "../index.js";

const [puzzle] = parse("2 3\nB b H>R**\nA * NvRBa\nA a H>R**");

it.each([
  ["Aa Ab\nBa Bb", ["1", "2"], ["Aa", "Ba", "Bb"]],
  ["Aa Ab\nBb Bb", [], ["Bb", "Bb"]],
  ["Bb Ba\nAa Ab", [], []],
  ["IMPOSSIBLE", [], []],
])("marks what is wrong with %j", (output, clues, pieces) => {
  const [verdict] = checkCases([puzzle], output);
  const [text, svg] = [renderText, renderSvg].map((render) => render(puzzle, verdict.answer, { verdict }));
  expect(Array.from(text.matchAll(/(\d) broken/g), ([, clue]) => clue)).toEqual(clues);
  expect(Array.from(text.split("┘\n[")[0].matchAll(/\((\w\w)\)(?! is)/g), ([, piece]) => piece)).toEqual(
    pieces,
  );
  expect(text).toContain(`Wrong: ${verdict.reason}`);
  expect(Array.from(svg.matchAll(/(\d) ✗/g), ([, clue]) => clue)).toEqual(clues);
  expect(svg.split("#ffc2c7")).toHaveLength(pieces.length + 1);
});

it("goes on marking after a board with a row missing", () => {
  const puzzles = parse("2 0\n1 1\nA a N\n2 0");
  const verdicts = checkCases(puzzles, "Aa Ab\nIMPOSSIBLE\nAa Ab\nBa Bb\n");
  expect(verdicts.map(({ ok }) => ok)).toEqual([false, true, true]);
});
