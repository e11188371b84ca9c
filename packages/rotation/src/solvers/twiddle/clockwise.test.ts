import { describe, expect, it } from "vitest";
import * as rotation from "../../index.js";
import { boardsNear, gameOf, solves } from "../../testing/naive-twiddle.js";

const { check, checkText, generate, parse, shorten, solve } = rotation;
const oneWay = (text) => parse(text, { clockwise: true })[0];
const isClockwiseSolution = (puzzle, moves) =>
  solves(puzzle, moves) && [...moves].every(({ clockwise }) => clockwise);
const every = (step) => (_, index) => index % step === 0;

it.each([
  ["9 8 7\n6 5 4\n3 2 1", 12],
  ["1 5 2\n4 6 3\n7 8 9", 3],
])("solves %j in %i moves", (text, fewest) => {
  const { moves, shortest } = solve(oneWay(text));
  expect([isClockwiseSolution(oneWay(text), moves), moves.length, shortest]).toEqual([true, fewest, true]);
});

describe("against a breadth-first search", () => {
  const boardsOf = (type, most) => [...boardsNear({ ...gameOf(type), clockwise: true }, most).values()];

  function expectProvenAtDistance(boards, step) {
    for (const { puzzle, distance } of [...boards.filter(every(step)), boards.at(-1)]) {
      const { moves, shortest } = solve(puzzle, { effort: 0 });
      expect([isClockwiseSolution(puzzle, moves), moves.length, shortest]).toEqual([true, distance, true]);
    }
  }

  it.each([
    ["2x2n2", 1],
    ["3x2n2", 1],
    ["2x4n2", 101],
    ["3x3n2r", 23],
    ["3x2n2o", 37],
    ["3x3n3", 1],
  ])("proves boards of %s at their distance", (type, step) => expectProvenAtDistance(boardsOf(type), step));

  it("proves 3×3 boards at their distance, which is at most 15", { tags: ["long"] }, () => {
    const boards = boardsOf("3x3n2");
    expect([boards.length, boards.at(-1).distance]).toEqual([362_880, 15]);
    expectProvenAtDistance(boards, 499);
  });

  it.each(["4x3n2", "5x5n2", "4x4n2o", "4x4n2r", "4x4n3"])("claims nothing false of %s", (type) => {
    for (const { puzzle, distance } of boardsOf(type, 20_000).filter(every(1999))) {
      for (const options of [{ effort: 0 }, { effort: 5 }, { effort: 20, optimal: true }]) {
        const { moves, shortest, lowerBound } = solve(puzzle, options);
        expect(isClockwiseSolution(puzzle, moves)).toBe(true);
        expect(lowerBound).toBeLessThanOrEqual(distance);
        if (shortest) expect(moves.length).toBe(distance);
      }
    }
  });
});

it.each(["6x6n2#1", "12x9n2#1", "2x12n2#1", "8x8n2r#1", "6x6n2o#1", "5x5n3#1"])(
  "takes on %s little more than twice the moves of a solution that turns both ways",
  { tags: ["long"] },
  (seed) => {
    const { moves } = solve(oneWay(seed), { effort: 200 });
    expect(isClockwiseSolution(oneWay(seed), moves)).toBe(true);
    expect(moves.length).toBeLessThan(2.3 * solve(parse(seed)[0], { effort: 200 }).moves.length);
  },
);

it("says that a board which no turns can sort is impossible", () => {
  expect(solve(oneWay("2 1 3\n4 5 6")).status).toBe("impossible");
  expect(solve(oneWay("4x4n3:2,1,3,4,5,6,7,8,9,10,11,12,13,14,15,16")).status).toBe("impossible");
});

it("rejects an anticlockwise move, wherever moves are taken", () => {
  const text = "1\n2 3\n1 5 2\n4 6 3\n";
  const puzzle = oneWay(text);
  const moves = [{ row: 0, col: 1, clockwise: false }];
  const words = "move 1 is anticlockwise";
  expect(check({ ...puzzle, clockwise: false }, moves).ok).toBe(true);
  expect(check(puzzle, moves).message).toContain(words);
  expect(checkText(text, "1\n0 1 2\n", { clockwise: true }).message).toContain(words);
  expect(checkText(text, "3\n1 1 2\n1 1 2\n1 1 2\n", { clockwise: true }).ok).toBe(true);
  expect(() => shorten(puzzle, moves)).toThrow(words);
  expect(() => rotation.applyMoves(puzzle, moves)).toThrow(words);
});

it("shortens a solution with clockwise moves only", () => {
  const puzzle = oneWay("7x7n2#2");
  const given = solve(puzzle, { effort: 0 }).moves;
  const { moves } = shorten(puzzle, given, { effort: 200 });
  expect(isClockwiseSolution(puzzle, moves)).toBe(true);
  expect(moves.length).toBeLessThan(given.length);
});

it("generates boards that as many clockwise moves solve as scrambled them", () => {
  for (const mode of [{}, { orientable: true }])
    for (const puzzle of generate({ size: 3, scramble: 4, count: 20, clockwise: true, ...mode })) {
      expect(puzzle.clockwise).toBe(true);
      expect(solve(puzzle).moves.length).toBeLessThanOrEqual(4);
    }
});

it("keeps the rule on threads", async () => {
  const puzzles = generate({ size: 12, shuffle: true, count: 4, clockwise: true });
  const answers = await rotation.solveAll(puzzles, { effort: 100, threads: 2 });
  expect(answers.map(({ moves }, index) => isClockwiseSolution(puzzles[index], moves))).not.toContain(false);
});
