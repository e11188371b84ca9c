import { describe, expect, it } from "vitest";
import { applyMoves, explain, formatExplanation, generate, InputError, parse } from "./index.js";
import { layers, replay, sorted } from "./testing/naive.js";

const movesOf = (steps) => steps.flatMap(({ moves }) => [...moves]);

/** The sequences as the manual gives them: with blocks counted from the corner of their patch. */
const SEQUENCES = {
  "Row end": "↻ 1,1  ↻ 2,1  ↺ 1,1",
  "Column end": "↺ 1,1  ↺ 1,2  ↻ 1,1",
  Swap: "↺ 1,2  ↺ 2,2  ↺ 2,1  ↻ 1,2  ↻ 2,1",
  "Long swap": "↻ 1,1  ↺ 1,2  ↻ 1,3  ↻ 1,2  ↺ 1,1  ↻ 1,3  ↻ 1,2  ↻ 1,3  ↺ 1,2",
  "Long swap, on two columns": "↺ 1,1  ↻ 2,1  ↺ 3,1  ↺ 2,1  ↻ 1,1  ↺ 3,1  ↺ 2,1  ↺ 3,1  ↻ 2,1",
};

function requireMethod(puzzle) {
  const { rows, cols } = puzzle;
  const { steps } = explain(puzzle);
  let { tiles } = puzzle;
  const placed = [];
  for (const step of steps) {
    const moves = [...step.moves];
    if (step.sequence) {
      const text =
        SEQUENCES[step.sequence === "Long swap" && cols === 2 ? "Long swap, on two columns" : step.sequence];
      const top = Math.min(...moves.map(({ row }) => row)) - 1;
      const left = Math.min(...moves.map(({ col }) => col)) - 1;
      expect(
        moves
          .map(({ row, col, clockwise }) => `${clockwise ? "↻" : "↺"} ${row - top},${col - left}`)
          .join("  "),
      ).toBe(text);
    }
    for (const move of moves) {
      tiles = replay({ cols, tiles }, [move]);
      // Only a sequence may move a placed tile, even for a moment.
      if (!step.sequence && placed.some((tile) => tiles[tile - 1] !== tile))
        throw new Error(`a placed tile moves: ${step.text}`);
    }
    placed.push(...step.placed);
    if (placed.some((tile) => tiles[tile - 1] !== tile))
      throw new Error(`a placed tile is not home: ${step.text}`);
    expect(step.text.split(" ").length).toBeLessThanOrEqual(40);
  }
  expect(placed.sort((a, b) => a - b)).toEqual(sorted(rows * cols));
  expect(steps.filter(({ sequence }) => /swap/i.test(sequence ?? "")).length).toBeLessThanOrEqual(2);
}

describe("the method sorts, keeps its placed tiles, and uses only the manual's sequences", () => {
  it.each([
    [2, 2],
    [2, 3],
    [3, 2],
  ])("on every %i×%i that can be sorted", (rows, cols) => {
    for (const { sample } of layers(rows, cols, 120)) for (const puzzle of sample) requireMethod(puzzle);
  });

  it.each([
    [3, 3],
    [2, 4],
    [4, 2],
    [4, 5],
  ])("on a %i×%i with its last four tiles in every order", (rows, cols) => {
    const last = [(rows - 1) * cols - 2, (rows - 1) * cols - 1, rows * cols - 2, rows * cols - 1];
    const orders = (cells) =>
      cells.length === 0
        ? [[]]
        : cells.flatMap((cell) =>
            orders(cells.filter((other) => other !== cell)).map((rest) => [cell, ...rest]),
          );
    for (const order of orders(last))
      requireMethod({
        rows,
        cols,
        tiles: sorted(rows * cols).map((tile, cell) =>
          last.includes(cell) ? order[last.indexOf(cell)] + 1 : tile,
        ),
      });
  });

  it("on shuffled and lightly scrambled boards of all shapes", () => {
    for (const kind of [{ shuffle: true }, { scramble: [0, 6] }])
      for (const puzzle of generate({ sides: [2, 9], count: 100, seed: 3, ...kind })) requireMethod(puzzle);
  });
});

it("goes on with the same moves from the board after any step", () => {
  for (const puzzle of generate({ sides: [2, 5], count: 60, shuffle: true, seed: 4 })) {
    const { steps } = explain(puzzle);
    for (let done = 1; done <= steps.length; done++)
      expect(movesOf(explain(applyMoves(puzzle, movesOf(steps.slice(0, done)))).steps)).toEqual(
        movesOf(steps.slice(done)),
      );
  }
});

it("walks each tile the way that its step says", () => {
  const WAYS = { left: [0, -1], right: [0, 1], up: [-1, 0], down: [1, 0] };
  for (const puzzle of generate({ sides: [3, 6], count: 30, shuffle: true, seed: 5 })) {
    let { tiles, cols } = puzzle;
    for (const step of explain(puzzle).steps) {
      const said = [...step.text.matchAll(/(\d+) (left|right|up|down)\b/g)].flatMap(([, cells, way]) =>
        new Array(Number(cells)).fill(WAYS[way][0] * cols + WAYS[way][1]),
      );
      const made = Array.from(step.moves, (move) => {
        const before = tiles.indexOf(step.tiles[0]);
        tiles = replay({ cols, tiles }, [move]);
        return tiles.indexOf(step.tiles[0]) - before;
      });
      if (/walk/i.test(step.text)) expect(made).toEqual(said);
    }
  }
});

it("has a way on where the last two tiles are exchanged", () => {
  const { steps } = explain({ rows: 4, cols: 4, tiles: [...sorted(14), 16, 15] });
  expect(steps.map(({ moves, sequence, tiles }) => [moves.length, sequence, tiles.length])).toEqual([
    [0, undefined, 12],
    [5, "Swap", 2],
    [0, undefined, 4],
  ]);
});

it("says why a board cannot be sorted", () => {
  const puzzle = { rows: 2, cols: 3, tiles: [2, 1, 3, 4, 5, 6] };
  expect(explain(puzzle)).toEqual({ status: "impossible", reason: expect.stringMatching(/so few blocks/) });
  expect(formatExplanation(puzzle, explain(puzzle))).toMatch(
    /^ 2 {2}1 {2}3\n.*\n\nNo moves can sort this board: so few/,
  );
});

it.each([
  [parse("4x4n3#1")[0], /3×3 blocks/],
  [parse("3x3n2o#1")[0], /end upright/],
  [parse("3x3n2r#1")[0], /equal tiles/],
  [{ ...parse("3x3n2#1")[0], clockwise: true }, /clockwise turns only/],
])("refuses another mode %#", (puzzle, message) => {
  expect(() => explain(puzzle)).toThrow(InputError);
  expect(() => explain(puzzle)).toThrow(message);
});

describe("as text", () => {
  const [puzzle] = generate({ size: 6, shuffle: true, seed: 1 });
  const explanation = explain(puzzle);

  it("spells a sequence out once, and names it after that", () => {
    const lines = formatExplanation(puzzle, explanation).match(/^ +Row end\b(?!\.).*/gm);
    expect(lines.length).toBeGreaterThan(1);
    expect(lines.map((line) => line.includes("↻"))).toEqual(lines.map((_, index) => index === 0));
  });

  it("draws the board after each step, with its tiles in brackets", () => {
    const pictures = formatExplanation(puzzle, explanation).match(/(^ {4}[\d ()]+\n){6}/gm);
    const steps = explanation.steps.filter(({ moves }) => moves.length > 0);
    expect(pictures).toHaveLength(steps.length);
    for (const [index, picture] of pictures.entries()) {
      expect(picture.match(/\d+/g).map(Number)).toEqual(replay(puzzle, movesOf(steps.slice(0, index + 1))));
      expect(
        picture
          .match(/\d+(?=\))/g)
          .map(Number)
          .sort(),
      ).toEqual([...steps[index].tiles].sort());
    }
  });

  it("keeps to a narrow terminal, and takes steps that have been through JSON", () => {
    const text = formatExplanation(puzzle, explanation, { width: 40 });
    expect(Math.max(...text.split("\n").map(({ length }) => length))).toBeLessThanOrEqual(40);
    expect(formatExplanation(puzzle, JSON.parse(JSON.stringify(explanation)), { width: 40 })).toBe(text);
  });

  it("leaves out the pictures of a large board", () => {
    const [large] = generate({ size: [3, 13], scramble: 5 });
    expect(formatExplanation(large, explain(large))).not.toMatch(/\(|^ +\d+ +\d+ +\d+/m);
  });
});
