import { Random } from "@gridwright/io-core";
import { expect, it } from "vitest";
import { generate } from "../../contest/generate.js";
import { afterMoves } from "../../model/board.js";
import { MoveList } from "../../model/moves.js";
import { toBoard } from "../../model/puzzle.js";
import { sorts } from "../../testing/naive.js";
import { JsEngine } from "../engine/js/js-engine.js";
import { BATCH_MOVES } from "../engine/loops/walk.js";
import { HEAP } from "../engine/memory.js";
import { PaddedBoard } from "../engine/padded-board.js";
import { SweepOrder } from "../engine/sweep-order.js";
import { KernelEngine } from "../engine/wasm/kernel-engine.js";
import { placeFirstTiles, solveTileByTile } from "./tile-by-tile.js";

const engines = [new KernelEngine(), new JsEngine()];
const sides = [2, 3, 4, 5, 6, 7, 11, 12];
const shapes = sides
  .flatMap((rows) => sides.map((cols) => [rows, cols]))
  .filter(([rows, cols]) => rows * cols > 9);

function movesFor(puzzle) {
  const [moves, twin] = engines.map((engine) => solveTileByTile(engine, toBoard(puzzle)));
  expect(Buffer.from(moves.buffer).equals(Buffer.from(twin.buffer))).toBe(true);
  expect(sorts(puzzle, new MoveList(moves))).toBe(true);
  return moves;
}

it("sorts boards of every shape, by the same moves in both engines", () => {
  for (const size of shapes)
    for (const puzzle of generate({ size, count: 10, shuffle: true })) movesFor(puzzle);
});

it("goes on past a full batch of moves", () => {
  const [puzzle] = generate({ size: [40, 200], shuffle: true });
  expect(movesFor(puzzle).length).toBeGreaterThan(2 * BATCH_MOVES);
});

it("places the first tiles of any order of bands, and keeps its board in step with its moves", () => {
  const random = new Random(1);
  for (const size of shapes) {
    for (let seed = 0; seed < 8; seed++) {
      const board = toBoard(generate({ size, shuffle: true, seed })[0]);
      const padded = new PaddedBoard(board, HEAP);
      const order = new SweepOrder(padded, random.between(3, 5));
      const count = random.between(1, board.homes.length);
      const moves = placeFirstTiles(padded, order, 0, count);
      expect(order.front(0)).toBeGreaterThanOrEqual(count);
      expect(padded.tiles).toEqual(new PaddedBoard(afterMoves(board, moves), HEAP).tiles);
    }
  }
});
