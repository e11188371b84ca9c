import { describe, expect, it, vi } from "vitest";
import { applyMoves, check, count, countAll, generate, InputError, solve } from "./index.js";
import { reversed, sorted } from "./testing/naive.js";
import { naiveSolutions, spreadOver } from "./testing/naive-solutions.js";
import { boardsNear, gameOf } from "./testing/naive-twiddle.js";

const stopsAfter = (most) => {
  let polls = 0;
  return () => ++polls > most;
};

describe.each([false, true])("with clockwise turns only: %s", (clockwise) => {
  it.each([
    "2x2n2",
    "3x2n2",
    "2x4n2",
    "3x3n2",
    "5x2n2",
    "4x4n2",
    "2x2n2o",
    "3x2n2o",
    "3x3n2o",
    "3x3n2r",
    "4x3n2ro",
    "3x3n3",
    "4x4n3",
    "7x3n3o",
  ])("lists each shortest solution of %s once, as a naive search does", (type) => {
    const near = boardsNear({ ...gameOf(type), clockwise }, 12_000);
    for (const { puzzle, distance } of spreadOver(near, 6)) {
      const truth = naiveSolutions(puzzle, near);
      const { solutions, ...counted } = count(puzzle, { list: true });
      expect(counted).toEqual({ status: "counted", length: distance, count: truth.count });
      expect(solutions.map(truth.numberOf).sort((a, b) => a - b)).toEqual([...new Array(truth.count).keys()]);
    }
  });
});

it("takes moves far apart, in any order, and a half turn either way, for one solution", () => {
  const turn = (row, col) => ({ row, col, clockwise: false });
  const solved = { rows: 40, cols: 40, tiles: sorted(1600) };
  const puzzle = applyMoves(solved, [turn(30, 2), turn(1, 37), turn(30, 2), turn(20, 20), turn(38, 38)]);
  expect(count(puzzle)).toEqual({ status: "counted", length: 5, count: 1 });
});

it("counts a shuffled 4×4 as it counts its inverse", { tags: ["long"] }, () => {
  for (const puzzle of generate({ size: 4, shuffle: true, count: 2, seed: 6 })) {
    const { solutions, ...counted } = count(puzzle, { list: true });
    const inverse = { ...puzzle, tiles: sorted(16).map((tile) => puzzle.tiles.indexOf(tile) + 1) };
    expect(count(inverse)).toEqual(counted);
    expect(counted.length).toBe(solve(puzzle, { optimal: true, effort: 1e4 }).moves.length);
    expect(new Set(solutions.map(({ packed }) => String(packed))).size).toBe(counted.count);
    expect(solutions.every((moves) => check(puzzle, moves).ok)).toBe(true);
  }
});

describe("a goal with free cells", () => {
  /** Only tile 1 must get home, from the far corner. */
  const walk = (side) =>
    count(reversed(side), { list: true, target: sorted(side * side).map((tile) => (tile === 1 ? 1 : null)) });

  it("has a solution for each way to walk one tile home", () => {
    for (const side of [2, 3, 5])
      expect(walk(side)).toMatchObject({ length: 2 * side - 2, count: distinctWalks(side) });
  });

  it("lists the first 100,000 of more solutions, and still counts them all", { tags: ["long"] }, () => {
    const { status, count: total, solutions } = walk(7);
    expect([status, total, solutions.length]).toEqual(["counted", distinctWalks(7), 100_000]);
  });

  /** A half turn takes the tile two steps either way round a block, and counts once. */
  function distinctWalks(side) {
    const blocksOf = (row, col, down) =>
      (down
        ? [
            [row - 1, col - 1],
            [row - 1, col],
          ]
        : [
            [row - 1, col - 1],
            [row, col - 1],
          ]
      ).filter((corner) => corner.every((line) => line >= 0 && line < side - 1));
    const from = (row, col, last) => {
      if (row + col === 0) return 1;
      let total = 0;
      for (const down of [1, 0])
        for (const block of blocksOf(row, col, down))
          if (!(down && String(block) === last)) total += from(row - down, col - 1 + down, String(block));
      return total;
    };
    return from(side - 1, side - 1, "");
  }
});

describe("a count that is not finished", () => {
  const [puzzle] = generate({ size: [3, 4], shuffle: true, seed: 3 });
  const whole = count(puzzle, { list: true });

  it("is never given as exact, and says only what is true", () => {
    const seen = new Set();
    for (let polls = 0; ; polls = 1 + Math.ceil(1.2 * polls)) {
      const result = count(puzzle, { list: true, shouldStop: stopsAfter(polls) });
      if (result.status === "counted") {
        expect(result).toEqual(whole);
        break;
      }
      const { status, lowerBound, atLeast, solutions, ...rest } = result;
      expect([status, rest, solutions]).toEqual(["unknown", {}, whole.solutions.slice(0, atLeast)]);
      expect(lowerBound).toBeLessThanOrEqual(whole.length);
      if (atLeast > 0) expect(lowerBound).toBe(whole.length);
      seen.add(atLeast > 0);
    }
    expect([...seen]).toEqual([false, true]);
  });

  it("comes of no time, and of an abort", async () => {
    expect(count(puzzle, { seconds: 0 })).toMatchObject({ status: "unknown", atLeast: 0 });
    expect(await countAll([puzzle], { signal: AbortSignal.abort() })).toMatchObject([{ status: "unknown" }]);
  });
});

it("counts a batch in order, with a target for each board, and says why one is impossible", async () => {
  const swapped = { rows: 2, cols: 2, tiles: [2, 1, 3, 4] };
  const onProgress = vi.fn();
  const counts = await countAll([swapped, swapped], {
    target: [sorted(4), [3, 2, 4, 1]],
    onProgress,
  });
  expect(counts).toEqual([
    { status: "impossible", reason: expect.stringMatching(/one block/) },
    { status: "counted", length: 1, count: 1 },
  ]);
  expect(onProgress).toHaveBeenLastCalledWith({ finished: 2 });
});

it("lets no hard board hold up an easy one", async () => {
  const puzzles = [reversed(9), reversed(3)];
  const controller = new AbortController();
  const onProgress = ({ finished }) => finished > 0 && controller.abort();
  const counts = await countAll(puzzles, { signal: controller.signal, onProgress });
  expect(counts.map(({ status }) => status)).toEqual(["unknown", "counted"]);
});

it.each([
  [reversed(3), { seconds: -1 }, /seconds/],
  [reversed(3), { seconds: "soon" }, /seconds/],
  [reversed(3), { target: [1, 2] }, /target/],
  [{ ...reversed(11), clockwise: true }, {}, /is 100 cells, and this board has 121/],
  [reversed(34), {}, /is 500 moves, and this board needs at least 9,826/],
])("refuses bad input %#", (puzzle, options, message) => {
  expect(() => count(puzzle, options)).toThrow(InputError);
  expect(() => count(puzzle, options)).toThrow(message);
});
