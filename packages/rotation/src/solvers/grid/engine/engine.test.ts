// Both engines against naive twins, which work everything out from the definitions.
import { Random } from "@gridwright/io-core";
import { describe, expect, it, onTestFinished } from "vitest";
import { generate } from "../../../contest/generate.js";
import { afterMoves, sortedBoard } from "../../../model/board.js";
import { distances } from "../../../model/bounds.js";
import { allMoves, packMove } from "../../../model/moves.js";
import { toBoard } from "../../../model/puzzle.js";
import { CodedBoard } from "./coded-board.js";
import { JsEngine } from "./js-engine.js";
import { UNIT } from "./kernel-annealer.js";
import { KernelEngine } from "./kernel-engine.js";
import { COST_STEP_BITS } from "./layout.js";
import { MAX_WIDTH } from "./stages.js";
import { TUNING } from "./tuning.js";

const kernel = new KernelEngine();
const engines = [
  ["the kernel", kernel],
  ["JavaScript", new JsEngine()],
];
const boards = (size, scramble) => generate({ size, scramble, count: 5 }).map((puzzle) => toBoard(puzzle));

describe.each(engines)("the beam in %s", (_, engine) => {
  const costOf = (board) => engine.heuristics.of(board).total(new CodedBoard(board));

  it.each([
    [4, 6],
    [2, 7],
    [6, 6],
    [15, 9],
    [3, 16],
  ])(
    "keeps distinct %i×%i boards, at the cost that the heuristic of the whole board gives them",
    (rows, cols) => {
      for (const board of boards([rows, cols], 60)) {
        // The table of seen boards forgets on a clash, and is sized by this width.
        const beam = engine.openBeam(board, MAX_WIDTH, 0);
        const seen = new Set();
        for (let depth = 0; depth < 8 && beam.advance(20, Math.max(3, rows - 3, cols - 3)) < 0; depth++) {
          const level = beam.costs().map((_, index) => afterMoves(board, beam.path(beam.firstNode + index)));
          expect(beam.costs()).toEqual(level.map(costOf));
          expect(beam.bestCost).toBe(Math.min(...beam.costs()));
          for (const { homes } of level) expect(seen.size).toBeLessThan(seen.add(String(homes)).size);
        }
      }
    },
  );

  it.each([
    [5, 5],
    [14, 4],
    [4, 9],
  ])("keeps the cheapest children of a %i×%i start, where it rates them all", (rows, cols) => {
    const { roughMargin, windowMargin } = TUNING;
    onTestFinished(() => void Object.assign(TUNING, { roughMargin, windowMargin }));
    Object.assign(TUNING, { roughMargin: 1000, windowMargin: 1000 });
    for (const board of boards([rows, cols], 50)) {
      const beam = engine.openBeam(board, 20, 0);
      beam.advance(7, 14);
      const children = allMoves(rows, cols).map((move) => costOf(afterMoves(board, [move])));
      const steps = (costs) => costs.map((cost) => cost >> COST_STEP_BITS).sort((a, b) => a - b);
      expect(steps(beam.costs())).toEqual(steps(children).slice(0, 7));
    }
  });

  it("skips few of the cheapest children by their rough change", () => {
    const missed = generate({ size: 7, scramble: 80, count: 40 }).flatMap((puzzle) => {
      const board = toBoard(puzzle);
      const beam = engine.openBeam(board, 8, 0);
      beam.advance(8, 7);
      const children = allMoves(7, 7).map((move) => costOf(afterMoves(board, [move])));
      const best = children.sort((a, b) => a - b).slice(0, 4);
      return best.filter((cost) => !beam.costs().includes(cost));
    });
    expect(missed.length).toBeLessThan(8);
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
