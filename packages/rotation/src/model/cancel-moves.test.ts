import fc from "fast-check";
import { expect, it } from "vitest";
import { generate, shorten, solve } from "../index.js";
import { replay, sorted } from "../testing/naive.js";
import { sortedBoard } from "./board.js";
import { cancelMoves } from "./cancel-moves.js";
import { MoveList } from "./moves.js";

/** A move is its row, its column, and + for clockwise. */
const movesOf = (text) =>
  (text.match(/\S+/g) ?? []).map(([row, col, sign]) => ({ row: +row, col: +col, clockwise: sign === "+" }));
const cancelled = (moves) => [...new MoveList(cancelMoves(sortedBoard(4, 4), MoveList.from(moves).packed))];

/** Whether some block is turned back, or a third time, with no move on its cells in between. */
function hasWaste(moves) {
  return moves.some((move, index) => {
    const overlaps = (other) => Math.abs(other.row - move.row) < 2 && Math.abs(other.col - move.col) < 2;
    const isSame = (other) => other?.row === move.row && other.col === move.col;
    const [second, third] = moves.slice(index + 1).filter(overlaps);
    return isSame(second) && (second.clockwise !== move.clockwise || isSame(third));
  });
}

it.each([
  ["00+ 00-", ""],
  ["00+ 00+ 00+", "00-"],
  ["11- 11- 11- 11-", ""],
  ["00+ 22+ 00-", "22+"],
  ["00+ 11+ 11- 00-", ""],
  ["00+ 11+ 00-", "00+ 11+ 00-"],
])("makes %j into %j", (given, merged) => {
  expect(cancelled(movesOf(given))).toEqual(movesOf(merged));
});

it("keeps what the moves do, and leaves no waste", () => {
  const start = { cols: 4, tiles: sorted(16) };
  const move = fc.record({ row: fc.nat(2), col: fc.constantFrom(0, 2), clockwise: fc.boolean() });
  const property = fc.property(fc.array(move, { maxLength: 40, size: "max" }), (moves) => {
    expect(replay(start, cancelled(moves))).toEqual(replay(start, moves));
    expect(hasWaste(cancelled(moves))).toBe(false);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

it("is applied to what the search finds, and to what it is given", () => {
  for (const puzzle of generate({ size: 12, shuffle: true, count: 10 })) {
    const moves = [...solve(puzzle, { effort: 20 }).moves];
    expect(hasWaste(moves)).toBe(false);
    expect(shorten(puzzle, [...movesOf("00+ 55+ 00- 55-"), ...moves], { seconds: 0 }).moves.length).toBe(
      moves.length,
    );
  }
});
