// Both engines against naive twins, which work everything out from the definitions.
import { Random } from "@gridwright/io-core";
import { describe, expect, it } from "vitest";
import { generate } from "../../../contest/generate.js";
import { afterMoves, sortedBoard } from "../../../model/board.js";
import { distances } from "../../../model/bounds.js";
import { allMoves, packMove } from "../../../model/moves.js";
import { toBoard } from "../../../model/puzzle.js";
import { JsEngine } from "./js-engine.js";
import { UNIT } from "./kernel-annealer.js";
import { KernelEngine } from "./kernel-engine.js";
import { COST_STEP_BITS } from "./layout.js";
import { PaddedBoard } from "./padded-board.js";
import { MAX_WIDTH } from "./stages.js";
import { TUNING } from "./tuning.js";

const kernel = new KernelEngine();
const engines = [
  ["the kernel", kernel],
  ["plain JavaScript", new JsEngine()],
];
const boards = (size, scramble) => generate({ size, scramble, count: 5 }).map((puzzle) => toBoard(puzzle));

describe.each(engines)("the beam in %s", (_, engine) => {
  const costOf = (board) => engine.heuristics.of(board).total(new PaddedBoard(board));

  it.each([
    [4, 6],
    [2, 7],
    [6, 6],
  ])("keeps distinct %i×%i boards, at the cost that the plain estimate gives them", (rows, cols) => {
    for (const board of boards([rows, cols], 60)) {
      // The table of seen boards forgets on a clash, and is sized by this width.
      const beam = engine.openBeam(board, MAX_WIDTH, 0);
      const seen = new Set();
      for (let depth = 0; depth < 8 && beam.advance(20, 3) < 0; depth++) {
        const level = beam.costs().map((_, index) => afterMoves(board, beam.path(beam.firstNode + index)));
        expect(beam.costs()).toEqual(level.map(costOf));
        expect(beam.bestCost).toBe(Math.min(...beam.costs()));
        for (const { homes } of level) expect(seen.size).toBeLessThan(seen.add(String(homes)).size);
      }
    }
  });

  it("keeps the cheapest children of the start", () => {
    for (const board of boards([5, 5], 200)) {
      const beam = engine.openBeam(board, 20, 0);
      beam.advance(7, 5);
      const children = allMoves(5, 5).map((move) => costOf(afterMoves(board, [move])));
      const steps = (costs) => costs.map((cost) => cost >> COST_STEP_BITS).sort((a, b) => a - b);
      expect(steps(beam.costs())).toEqual(steps(children).slice(0, 7));
    }
  });
});

describe.each(engines)("the annealer in %s", (_, engine) => {
  it("at no heat never raises the squared distances plus the price, and ends where no last move pays", () => {
    const price = 3;
    for (const board of boards([7, 9], 300)) {
      const energy = (moves) => distances(afterMoves(board, moves)).squares + price * moves.length;
      let [lowest, moves] = [energy([]), []];
      for (const sweeps of [1, 2, 3, 5, 10, 200]) {
        const annealer = engine.openAnnealer(board, new Random(1));
        for (let sweep = 0; sweep < sweeps; sweep++) annealer.sweep(price, 0);
        moves = annealer.moves();
        expect(energy(moves)).toBeLessThanOrEqual(lowest);
        lowest = energy(moves);
      }
      expect(Math.min(...allMoves(7, 9).map((move) => energy([...moves, move])))).toBeGreaterThanOrEqual(
        lowest,
      );
    }
  });
});

describe("the kernel's annealer", () => {
  it("steers by the winding of the tiles' ways home, smoothed twice", () => {
    const [rows, cols, price] = [6, 8, 5];
    const turnedOnce = afterMoves(sortedBoard(rows, cols), [packMove(2, 3, 1)]);
    for (const board of [turnedOnce, ...boards([rows, cols], 80)]) {
      // Each tile's two L-shaped ways count half, where they cross the block's row of gaps to its left.
      const winding = (block) =>
        board.homes.reduce((sum, home, cell) => {
          const isAbove = (at) => +(Math.floor(at / cols) <= Math.floor(block / cols));
          const isLeft = (at) => +(at % cols <= block % cols);
          return sum + ((isAbove(home) - isAbove(cell)) * (isLeft(home) + isLeft(cell))) / 2;
        }, 0);
      const blur = (field) =>
        field.map(
          (_, at) => [0, -1, 1, -cols, cols].reduce((sum, step) => sum + (field[at + step] ?? 0), 0) / 5,
        );
      const expected = blur(blur(Array.from(board.homes, (_, block) => winding(block))));
      const annealer = kernel.openAnnealer(board, new Random(1));
      annealer.steer(price);
      for (const [block, value] of expected.entries()) {
        const angle =
          UNIT *
          Math.max(-TUNING.maxSteering, Math.min(TUNING.maxSteering, (value * TUNING.steering) / price));
        expect(Math.abs((annealer.steering[block] >> 16) - angle)).toBeLessThan(0.7);
      }
    }
  });
});
