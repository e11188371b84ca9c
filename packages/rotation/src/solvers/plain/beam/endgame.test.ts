import { Random } from "@gridwright/io-core";
import { expect, it } from "vitest";
import { afterMoves, sortedBoard } from "../../../model/board.js";
import { MoveList, packMove, undone } from "../../../model/moves.js";
import { fewestMoves, sorts } from "../../../testing/naive.js";
import { playEndgame } from "./endgame.js";

const puzzleOf = ({ rows, cols, homes }) => ({ rows, cols, tiles: Array.from(homes, (home) => home + 1) });

it.each([5, 6, 11])(
  "ends a board of 2×%i in the fewest moves, in place of a detour in its last columns",
  (cols) => {
    const random = new Random(cols);
    const left = cols - 4;
    for (let round = 0; round < 20; round++) {
      const turns = (count) =>
        Array.from({ length: count }, () => packMove(0, random.between(0, 2), random.between(0, 1)));
      const shifted = (moves) => moves.map((move) => move + packMove(0, left, 0));
      const scramble = turns(30);
      const opening = Uint32Array.of(packMove(0, cols - 2, 1), packMove(0, left - 1, 0));
      const board = afterMoves(sortedBoard(2, cols), [...shifted(scramble), ...undone(opening)]);
      const moves = playEndgame(board, Uint32Array.of(...opening, ...shifted(turns(round % 4))));
      expect(sorts(puzzleOf(board), new MoveList(moves))).toBe(true);
      expect(moves).toHaveLength(
        opening.length + fewestMoves(puzzleOf(afterMoves(sortedBoard(2, 4), scramble))),
      );
    }
  },
);
