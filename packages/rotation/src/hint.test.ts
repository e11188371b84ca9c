import { expect, it } from "vitest";
import { applyMoves, hint, parse } from "./index.js";
import { movesOf, solves } from "./testing/naive-twiddle.js";

const OPTIONS = { effort: 2 };

it.each([
  ["6x6n2#1", {}],
  ["5x5n3#1", {}],
  ["4x4n2ro#1", {}],
  ["4x4n2#1", { clockwise: true }],
])("brings the count down with every hint that is followed on %s %j", (seed, rules) => {
  let [puzzle] = parse(seed, rules);
  let previous = hint(puzzle, OPTIONS);
  while (previous.moves.length > 0) {
    puzzle = applyMoves(puzzle, previous.moves.slice(0, 1));
    // A page gets each hint from a worker, as a copy.
    const next = hint(puzzle, { ...OPTIONS, previous: structuredClone(previous) });
    expect(next.moves.length).toBeLessThan(previous.moves.length);
    previous = next;
  }
  expect(solves(puzzle, [])).toBe(true);
});

it.each([
  ["6x6n2#2", {}, 1],
  ["5x5n3o#2", {}, 1],
  ["6x6n2r#2", {}, 1],
  ["4x4n2#2", { clockwise: true }, 3],
])("charges a move off the plan on %s %j at most its undoing, which is %i", (seed, rules, undoing) => {
  const [puzzle] = parse(seed, rules);
  const previous = hint(puzzle, { effort: 100 });
  for (const move of movesOf(puzzle).filter(({ clockwise }) => clockwise)) {
    const strayed = applyMoves(puzzle, [move]);
    const { moves } = hint(strayed, { effort: 0, previous });
    expect(solves(strayed, moves)).toBe(true);
    expect(moves.length).toBeLessThanOrEqual(previous.moves.length + undoing);
  }
});

it("finds the player's place after several moves along the plan", () => {
  const [puzzle] = parse("8x8n2#1");
  const previous = hint(puzzle, { effort: 100 });
  const { moves } = hint(applyMoves(puzzle, previous.moves.slice(0, 7)), { effort: 0, previous });
  expect(moves.length).toBeLessThanOrEqual(previous.moves.length - 7);
});

it("keeps its plan on the way to a target", () => {
  const [puzzle] = parse("6x6n2#1");
  const target = puzzle.tiles.map((_, cell) => (cell < 12 ? cell + 1 : null));
  const previous = hint(puzzle, { effort: 100, target });
  const { moves } = hint(applyMoves(puzzle, previous.moves.slice(0, 1)), { effort: 0, target, previous });
  expect(moves.length).toBeLessThan(previous.moves.length);
});

it("ignores a hint for another puzzle", () => {
  const [puzzle, ...others] = parse("4x4n2#1\n4x4n2#2\n9x9n2#1\n3x2n2:2,1,3,4,5,6");
  for (const other of others)
    expect(solves(puzzle, hint(puzzle, { ...OPTIONS, previous: hint(other, OPTIONS) }).moves)).toBe(true);
});
