import { expect, it } from "vitest";
import { generate, parse, renderSvg, renderText, solve, tileColor } from "../index.js";
import { replay, SAMPLE } from "../testing/naive.js";

it("draws a board, and a picture that plays its solution", () => {
  const puzzle = parse(SAMPLE)[0];
  expect(renderText(puzzle, undefined, { highlight: { row: 0, col: 1 } })).toBe(" 1 [5  2]\n 4 [6  3]\n");
  expect(renderSvg(puzzle, solve(puzzle)).match(/(?<=@keyframes \w+)t\d(?={)/g)).toEqual(
    [2, 3, 5, 6].map((tile) => `t${tile}`),
  );
  expect(renderSvg(puzzle)).not.toContain("@keyframes");
  for (const render of [renderSvg, renderText])
    expect(() => render(generate({ size: 200, scramble: 0 })[0])).toThrow("too large to draw");
});

const puzzle = { rows: 3, cols: 4, tiles: [12, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 1] };
const target = replay(puzzle, [
  { row: 0, col: 0, clockwise: true },
  { row: 1, col: 1, clockwise: false },
]);
const answer = solve(puzzle, { target, effort: 50 });

/** The tiles in reading order, as they stand when the picture has played to its end. */
function lastFrame(svg) {
  const tiles = Array.from(
    svg.matchAll(/<g (?:class="(\w+)" )?transform="(.*?)".*?>(\d+)<\/text>/g),
    ([, name, start, tile]) => {
      const end = new RegExp(`@keyframes ${name}{.*?100%{transform:(.*?)}`).exec(svg)?.[1] ?? start;
      const [x, y] = end.match(/[\d.]+/g).map(Number);
      return { x, y, tile: Number(tile) };
    },
  );
  return tiles.sort((a, b) => a.y - b.y || a.x - b.x).map(({ tile }) => tile);
}

it("plays a solution to a target, whether or not it is told the target", () => {
  expect(lastFrame(renderSvg(puzzle))).toEqual(puzzle.tiles);
  expect(lastFrame(renderSvg(puzzle, answer))).toEqual(target);
  expect(lastFrame(renderSvg(puzzle, answer, { target }))).toEqual(target);
});

it.each([renderSvg, renderText])("calls moves the fewest only for the goal that they reach", (render) => {
  expect(render(puzzle, answer, { target })).toContain("2 moves, the fewest");
  expect(render(puzzle, answer)).toContain("2 moves to another");
});

it("colours tiles by their cells in the target", () => {
  const arrived = { ...puzzle, tiles: target };
  const colors = target.map((_, cell) => tileColor(puzzle, cell + 1).join());
  expect(renderSvg(arrived, undefined, { target }).match(/(?<=rgb\()[\d,]+/g)).toEqual(colors);
  const painted = renderText(arrived, undefined, { target, color: true }).match(/(?<=48;2;)[\d;]+/g);
  expect(painted.map((color) => color.replaceAll(";", ","))).toEqual(colors);
});

it("shares no class with another picture, so that both can stand in one page", () => {
  const pictures = ["3x3n2#1", "3x3n2#2"].flatMap((seed) => {
    const [puzzle] = parse(seed);
    return [renderSvg(puzzle), renderSvg(puzzle, solve(puzzle))];
  });
  const classes = pictures.flatMap((svg) => svg.match(/class="\w+"/g) ?? []);
  expect([classes.length, new Set(classes).size]).toEqual([18, 18]);
});
