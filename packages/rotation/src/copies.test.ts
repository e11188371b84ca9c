// Answers and moves that have been to another thread, or through JSON, mean what they meant before.
import { joinChunks } from "@gridwright/io-core";
import { describe, expect, it } from "vitest";
import {
  applyMoves,
  check,
  format,
  formatJson,
  formatTwiddle,
  generate,
  InputError,
  MoveList,
  renderSvg,
  renderText,
  shorten,
  solve,
} from "./index.js";
import { solveAll } from "./node.js";
import { sorts } from "./testing/naive.js";

const [puzzle] = generate({ size: [4, 5], scramble: 12 });
const answer = solve(puzzle, { effort: 5 });
const throughJson = (value) => JSON.parse(JSON.stringify(value));

const TAKE_ANSWERS = {
  check: (given) => check(puzzle, given),
  format: (given) => joinChunks(format([given])),
  formatJson: (given) => joinChunks(formatJson([given])),
  renderSvg: (given) => renderSvg(puzzle, given),
  renderText: (given) => renderText(puzzle, given),
};
const TAKE_MOVES = {
  from: (moves) => [...MoveList.from(moves)],
  applyMoves: (moves) => applyMoves(puzzle, moves),
  formatTwiddle: (moves) => formatTwiddle(puzzle, moves),
  shorten: (moves) => shorten(puzzle, moves, { effort: 0 }),
  solveAll: (moves) => solveAll([puzzle], { effort: 0, solutions: [moves] }),
};

describe.each([
  ["structuredClone", structuredClone(answer)],
  ["JSON", throughJson(answer)],
  ["both", throughJson(structuredClone(answer))],
  ["formatJson", JSON.parse(TAKE_ANSWERS.formatJson(answer))],
])("after %s", (_, copy) => {
  it("the moves still sort the board", () => {
    expect(sorts(puzzle, MoveList.from(copy.moves))).toBe(true);
    expect(check(puzzle, copy).ok).toBe(true);
  });

  it.each(Object.entries(TAKE_ANSWERS))("%s takes the answer", (_, use) => {
    expect(use(copy)).toEqual(use(answer));
  });

  it.each(Object.entries(TAKE_MOVES))("%s takes the moves", async (_, use) => {
    expect(await use(copy.moves)).toEqual(await use(answer.moves));
  });
});

it.each(
  [
    undefined,
    null,
    7,
    {},
    [null],
    [{ row: 0 }],
    { packed: null },
    { packed: [0.5] },
    { packed: [2 ** 31] },
    { packed: [510] },
  ].map((moves) => [moves]),
)("never takes %j for an empty or another list of moves", async (moves) => {
  for (const use of Object.values(TAKE_MOVES))
    await expect(async () => use(moves)).rejects.toThrow(InputError);
  expect(() => TAKE_ANSWERS.format({ status: "solved", moves })).toThrow(InputError);
  expect(check(generate({ size: 3, scramble: 0 })[0], { status: "solved", moves }).ok).toBe(false);
});

it("takes an answer that has only its moves", () => {
  const bare = { moves: [...answer.moves] };
  expect(check(puzzle, bare).ok).toBe(true);
  expect(JSON.parse(TAKE_ANSWERS.formatJson(bare))).toEqual({
    case: 1,
    status: "solved",
    length: answer.moves.length,
    lowerBound: 0,
    shortest: false,
    ...bare,
  });
});

it.each([
  [3, 0],
  [0, 4],
])("writes and draws no move at row %i, column %i, which is off the board", (row, col) => {
  const given = { status: "solved", moves: [{ row, col, clockwise: true }] };
  for (const use of [TAKE_MOVES.formatTwiddle, TAKE_MOVES.applyMoves])
    expect(() => use(given.moves)).toThrow("off the board");
  for (const use of [TAKE_ANSWERS.renderSvg, TAKE_ANSWERS.renderText])
    expect(() => use(given)).toThrow("off the board");
});
