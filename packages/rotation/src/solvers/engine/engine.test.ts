// Both engines against naive twins, which work everything out from the definitions.
import { Random } from "@gridwright/io-core";
import { describe, expect, it, onTestFinished } from "vitest";
import { generate } from "../../contest/generate.js";
import { afterMoves, sortedBoard } from "../../model/board.js";
import { displacement } from "../../model/bounds.js";
import { allMoves, colOf, packMove, rowOf } from "../../model/moves.js";
import { toBoard } from "../../model/puzzle.js";
import { oriented } from "../plain/orientation.js";
import { CodedBoard } from "./coded-board.js";
import { DIRECTION_OF_BUCKET } from "./features.js";
import { JsEngine } from "./js/js-engine.js";
import { COST_STEP_BITS, FIRST_BY_BUCKETS, FIRST_BY_DIRECTIONS, WINDOW_FEATURES } from "./layout.js";
import { MAX_WIDTH } from "./stages.js";
import { TUNING } from "./tuning.js";
import { UNIT } from "./wasm/kernel-annealer.js";
import { KernelEngine } from "./wasm/kernel-engine.js";

const kernel = new KernelEngine();
const engines = [
  ["the kernel", kernel],
  ["JavaScript", new JsEngine()],
];
const reaching = (blocks) => ({ back: blocks, down: blocks, right: blocks });
const boards = (size, scramble) => generate({ size, scramble, count: 5 }).map((puzzle) => toBoard(puzzle));

function rateEveryMove() {
  const tuned = { ...TUNING };
  onTestFinished(() => void Object.assign(TUNING, tuned));
  Object.assign(TUNING, { roughMargin: 1000, windowMargin: 1000 });
}

describe.each(engines)("the beam in %s", (_, engine) => {
  const costOf = (board) => engine.heuristics.of(board, "front").total(new CodedBoard(board));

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
        const beam = engine.openBeam(board, "front", MAX_WIDTH);
        const seen = new Set();
        let lowest = costOf(board);
        for (
          let depth = 0;
          depth < 8 && beam.advance(20, reaching(Math.max(3, rows - 3, cols - 3)), 1) < 0;
          depth++
        ) {
          const level = beam.costs().map((_, index) => afterMoves(board, beam.path(beam.firstNode + index)));
          expect(beam.costs()).toEqual(level.map(costOf));
          expect([beam.bestCost, costOf(afterMoves(board, beam.path(beam.bestNode)))]).toEqual([
            lowest,
            lowest,
          ]);
          lowest = Math.min(...beam.costs());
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
    rateEveryMove();
    for (const board of boards([rows, cols], 50)) {
      const beam = engine.openBeam(board, "front", 20);
      beam.advance(7, reaching(14), 1);
      const children = allMoves(rows, cols).map((move) => costOf(afterMoves(board, [move])));
      const steps = (costs) => costs.map((cost) => cost >> COST_STEP_BITS).sort((a, b) => a - b);
      expect(steps(beam.costs())).toEqual(steps(children).slice(0, 7));
    }
  });

  it("goes as far in one stretch of levels as in single ones", () => {
    for (const board of boards([7, 9], 60)) {
      const after = (stretches) => {
        const beam = engine.openBeam(board, "front", 4);
        for (const levels of stretches) beam.advance(4, reaching(2), levels);
        return [beam.costs(), beam.bestFront, beam.path(beam.bestNode)];
      };
      expect(after([6])).toEqual(after([1, 1, 1, 1, 1, 1]));
      expect(after([6])[2]).toHaveLength(5);
    }
  });

  it.each([
    ["its front and the tile that it waits for", [1, 1], [0, 1], [0, 1]],
    ["only the tile, if that is far away", [6, 7], [4, 5, 6], [5, 6, 7]],
  ])("turns the blocks near %s", (_, [row, col], rows, cols) => {
    rateEveryMove();
    Object.assign(TUNING, { slack: 200, mostSlack: 200 });
    const board = sortedBoard(9, 10);
    board.homes[0] = 10 * row + col;
    board.homes[10 * row + col] = 0;
    const beam = engine.openBeam(board, "front", 1000);
    beam.advance(1000, { back: 1, down: 2, right: 2 }, 1);
    const turned = beam.costs().map((_, index) => beam.path(beam.firstNode + index)[0]);
    const moves = allMoves(9, 10).filter((move) => rows.includes(rowOf(move)) && cols.includes(colOf(move)));
    expect(turned.sort((a, b) => a - b)).toEqual(moves);
  });

  it("rates mirrored, turned and transposed boards alike where it searches them whole, but not at a front", () => {
    for (const board of boards([6, 6], 12)) {
      const costs = (scope) =>
        new Set(
          [0, 1, 2, 3, 4, 5, 6, 7].map((orientation) =>
            engine.heuristics.of(board, scope).total(new CodedBoard(oriented(board, orientation))),
          ),
        );
      expect([costs("whole").size, costs("front").size > 4]).toEqual([1, true]);
    }
    expect(
      [
        [6, 6],
        [2, 9],
        [3, 5],
      ].map(([rows, cols]) => costOf(sortedBoard(rows, cols))),
    ).toEqual([0, 0, 0]);
  });

  it("adds up a window's cost from its six pairs, its directions and its buckets", () => {
    const random = new Random(1);
    const weights = Int32Array.from({ length: WINDOW_FEATURES }, () => random.between(-15, 15));
    const { memory } = engine;
    memory.clear();
    const costs = memory.bytes(26 ** 4);
    memory.loops.fillWindowCosts(memory.copyOf(weights), memory.copyOf(DIRECTION_OF_BUCKET), costs);
    const direction = (bucket) =>
      bucket === 25 ? 9 : 4 + 3 * Math.sign(Math.floor(bucket / 5) - 2) + Math.sign((bucket % 5) - 2);
    for (let round = 0; round < 500; round++) {
      const [a, b, c, d] = [0, 1, 2, 3].map(() => random.between(0, 25));
      const window = ((a * 26 + b) * 26 + c) * 26 + d;
      const features = [
        ...[
          [0, a, b],
          [0, c, d],
          [1, a, c],
          [1, b, d],
          [2, b, c],
          [3, a, d],
        ].map(([table, one, other]) => (table * 26 + one) * 26 + other),
        FIRST_BY_DIRECTIONS + Number([a, b, c, d].map(direction).join("")),
        FIRST_BY_BUCKETS + window,
      ];
      expect((costs[window] << 24) >> 24).toBe(features.reduce((sum, feature) => sum + weights[feature], 0));
    }
  });

  it("skips few of the cheapest children by their rough change", () => {
    const missed = generate({ size: 7, scramble: 80, count: 40 }).flatMap((puzzle) => {
      const board = toBoard(puzzle);
      const beam = engine.openBeam(board, "front", 8);
      beam.advance(8, reaching(7), 1);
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
      const energy = (moves) => displacement(afterMoves(board, moves)).squares + price * moves.length;
      let lowest = energy([]);
      let moves = [];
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
    const rows = 6;
    const cols = 8;
    const price = 5;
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
