import { Random } from "@gridwright/io-core";
import { describe, expect, it } from "vitest";
import { generate, InputError, shorten, solve, solveText, summarize } from "./index.js";
import { solveQuickly } from "./quick.js";
import { layers, replay, reversed, SAMPLE, SAMPLE_ANSWER, sorted, sorts } from "./testing/naive.js";

const shuffled = (rows, cols, seed = 0) => generate({ size: [rows, cols], shuffle: true, seed })[0];

describe("small boards", () => {
  it("gives the published sample", () => {
    expect(solveText(SAMPLE)).toBe(SAMPLE_ANSWER);
  });

  it.each([
    [2, 2, [1, 2, 1]],
    [3, 2, [1, 4, 10, 22, 42, 33, 7, 1]],
    [2, 4, [1, 6, 23, 80, 261, 738, 1978, 5242, 10967, 12944, 6905, 1150, 25]],
    [3, 3, [1, 8, 52, 328, 1996, 11336, 51582, 130042, 125929, 39706, 1880, 20]],
  ])("matches the table of distances for %i×%i", (rows, cols, counts) => {
    const byDistance = layers(rows, cols, 200);
    expect(byDistance.map((layer) => layer.size)).toEqual(counts);
    for (const [distance, layer] of byDistance.entries()) {
      for (const puzzle of layer.sample) {
        const { moves, lowerBound, shortest } = solve(puzzle);
        expect([moves.length, lowerBound, shortest, sorts(puzzle, moves)]).toEqual([
          distance,
          distance,
          true,
          true,
        ]);
      }
    }
  });

  it("knows an unreachable board", () => {
    expect(solve({ rows: 2, cols: 3, tiles: [2, 1, 3, 4, 5, 6] })).toEqual({
      status: "impossible",
      reason: expect.stringContaining("only some of the arrangements"),
    });
    expect(solve({ rows: 2, cols: 2, tiles: [2, 1, 3, 4], clockwise: true }).reason).toContain("one block");
    expect(() => solveText("2 2\n2 1\n3 4")).toThrow("case 1");
  });
});

describe("the anytime solver", () => {
  it("sorts every shape up to 34×34, by search and with no time at all", { tags: ["long"] }, () => {
    for (let shape = 0; shape < 33 * 33; shape++) {
      const puzzle = shuffled(2 + (shape % 33), 2 + Math.floor(shape / 33), shape);
      for (const options of [{ effort: 0 }, { seconds: 0 }]) {
        const { moves, lowerBound } = solve(puzzle, options);
        expect(sorts(puzzle, moves) && lowerBound <= moves.length, `${puzzle.rows}×${puzzle.cols}`).toBe(
          true,
        );
      }
    }
  });

  it.each([
    [2, 200],
    [200, 3],
    [120, 120],
  ])("sorts %i×%i within twice the bound", (rows, cols) => {
    const puzzle = shuffled(rows, cols);
    const { moves, lowerBound } = solve(puzzle, { effort: 5 });
    expect(sorts(puzzle, moves)).toBe(true);
    expect(moves.length).toBeLessThan(2 * lowerBound);
  });

  it("buys fewer moves with more effort", () => {
    const puzzles = generate({ size: 10, shuffle: true, count: 8 });
    const ratio = (effort) =>
      summarize(
        puzzles,
        puzzles.map((puzzle) => solve(puzzle, { effort }).moves.length),
      ).movesOverBound;
    const [quick, fair, deep] = [1, 20, 500].map(ratio);
    expect(fair).toBeLessThan(quick);
    expect(deep).toBeLessThan(Math.min(fair, 1.6));
  });

  it("gives light scrambles short solutions", () => {
    const puzzles = generate({ size: 16, scramble: [1, 128], count: 20 });
    expect(
      puzzles.filter((puzzle) => solve(puzzle, { effort: 200 }).moves.length <= puzzle.scramble).length,
    ).toBeGreaterThanOrEqual(18);
  });

  it("uses the symmetry of a reversed board to pass the published 88 moves", { tags: ["long"] }, () => {
    const { moves } = solve(reversed(6), { effort: 6000 });
    expect(sorts(reversed(6), moves)).toBe(true);
    // The other stages alone find 84.
    expect(moves.length).toBeLessThan(84);
  });

  it("repeats for a seed, whatever was solved before, and leaves the puzzle alone", () => {
    const puzzle = Object.freeze(shuffled(9, 12));
    Object.freeze(puzzle.tiles);
    const first = solve(puzzle, { effort: 300, seed: 4 });
    solve(shuffled(20, 7), { effort: 100 });
    expect(solve(puzzle, { effort: 300, seed: 4 })).toEqual(first);
    expect(solve(puzzle, { effort: 300, seed: 5 })).not.toEqual(first);
  });

  it("reports each improvement, and is valid wherever it is stopped", () => {
    const puzzle = shuffled(12, 12);
    for (const limit of [0, 1, 3, 10, 60, 500]) {
      let polls = 0;
      const reported = [];
      const { moves } = solve(puzzle, {
        effort: 2000,
        shouldStop: () => polls++ >= limit,
        onImprove: (best) => reported.push(best.moves),
      });
      expect([...reported, moves].every((each) => sorts(puzzle, each))).toBe(true);
      expect(reported.every((each, index) => index === 0 || each.length < reported[index - 1].length)).toBe(
        true,
      );
      expect(reported.at(-1).length).toBe(moves.length);
    }
  });

  it("reaches any target", () => {
    const puzzle = shuffled(5, 7);
    const target = shuffled(5, 7, 1).tiles;
    expect(replay(puzzle, solve(puzzle, { target, effort: 5 }).moves)).toEqual(target);
  });

  it("has a quick solver that stands alone", () => {
    const puzzles = generate({ count: 20 });
    expect(
      solveQuickly(puzzles, { seconds: 0.1 }).every((answer, index) => sorts(puzzles[index], answer.moves)),
    ).toBe(true);
  });

  it("validates plain objects and options", () => {
    const puzzle = { rows: 2, cols: 2, tiles: [1, 2, 3, 4] };
    for (const change of [
      { tiles: [1, 2, 3] },
      { tiles: [1, 2, 3, 3] },
      { tiles: [0, 1, 2, 3] },
      { rows: 1, cols: 4 },
    ]) {
      expect(() => solve({ ...puzzle, ...change })).toThrow(InputError);
    }
    for (const options of [{ seconds: -1 }, { seconds: 1, effort: 1 }, { seed: 0.5 }, { target: [1] }])
      expect(() => solve(puzzle, options)).toThrow(InputError);
  });
});

describe("optimal", () => {
  it("proves the published distance of the reversed 3×3, and says what it proved when it runs out", () => {
    expect(solve(reversed(3), { optimal: true }).moves.length).toBe(10);
    const { moves, lowerBound, shortest } = solve(shuffled(6, 6), { optimal: true, effort: 300 });
    expect([shortest, lowerBound < moves.length, (moves.length - lowerBound) % 2]).toEqual([false, true, 0]);
  });

  it("ends on a board far too large to prove", () => {
    expect(solve(shuffled(34, 34), { optimal: true, effort: 3 }).shortest).toBe(false);
  });

  it("proves a shuffled 3×4 and a short scramble of a large board", () => {
    for (const puzzle of [shuffled(3, 4), ...generate({ size: 30, scramble: 14, count: 5 })]) {
      const { moves, shortest } = solve(puzzle, { optimal: true, effort: 100_000 });
      expect(shortest && sorts(puzzle, moves)).toBe(true);
    }
  });
});

describe("shorten", () => {
  it("never gives a longer solution, even with no time", () => {
    const random = new Random(1);
    const scramble = Array.from({ length: 60 }, () => ({
      row: random.between(0, 6),
      col: random.between(0, 6),
      clockwise: random.bits() < 0,
    }));
    const puzzle = { rows: 8, cols: 8, tiles: replay({ cols: 8, tiles: sorted(64) }, scramble) };
    const undoing = scramble.map((move) => ({ ...move, clockwise: !move.clockwise })).reverse();
    for (const options of [{ seconds: 0 }, { effort: 500 }]) {
      const { moves } = shorten(puzzle, undoing, options);
      expect(sorts(puzzle, moves) && moves.length <= 60).toBe(true);
    }
    expect(() => shorten(puzzle, undoing.slice(1))).toThrow("out of place");
  });
});
