import { expect, it } from "vitest";
import { applyMoves, check, generate, InputError, lowerBound, MoveList, parse, solve } from "../index.js";

const [puzzle] = generate({ size: 5, shuffle: true });
const { moves } = solve(puzzle, { effort: 0 });
const plain = [...moves];

it.each([[], [3], [2, 7], [-4], [5, -5], [9, 2], [0, 999]])("slices as an array does: %j %j", (...ends) => {
  expect([...moves.slice(...ends)]).toEqual(plain.slice(...ends));
});

it("joins lists, plain moves and copies, and changes none", () => {
  const joined = moves.slice(0, 2).concat(plain.slice(2, 5), structuredClone(moves.slice(5)), []);
  expect([[...joined], [...moves]]).toEqual([plain, plain]);
  expect(() => moves.concat([{ row: -1, col: 0 }])).toThrow(InputError);
});

it.each(["5x5n2#1", "5x5n3o#1"])("undoes moves by their inverse on %s", (id) => {
  const [start] = parse(id);
  const some = solve(start, { effort: 0 }).moves.slice(0, 9);
  expect(applyMoves(start, some)).not.toEqual(start);
  expect(applyMoves(start, some.concat(some.inverse()))).toEqual(start);
});

it("takes the moves alone as an answer, in any form", () => {
  for (const given of [moves, plain, structuredClone(moves), { moves }])
    expect(check(puzzle, given).ok).toBe(true);
  expect(check(puzzle, MoveList.from(plain.slice(1))).ok).toBe(false);
});

it("gives a bound to reading order, or to a target", () => {
  const twoAway = { rows: 2, cols: 3, tiles: [5, 6, 2, 1, 4, 3] };
  expect([lowerBound(twoAway), lowerBound(twoAway, { target: twoAway.tiles })]).toEqual([2, 0]);
  expect(() => lowerBound({ rows: 2 })).toThrow(InputError);
});
