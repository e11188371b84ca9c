import { describe, expect, it, vi } from "vitest";
import { distances, InputError, solve } from "./index.js";
import { layers, sorted } from "./testing/naive.js";
import { boardsNear } from "./testing/naive-twiddle.js";

const factorial = (number) => (number > 1 ? number * factorial(number - 1) : 1);
const sum = (counts) => counts.reduce((total, count) => total + count);

describe.each([false, true])("with clockwise turns only: %s", (clockwise) => {
  it.each([
    [2, 2],
    [2, 3],
    [3, 2],
    [2, 4],
    [4, 2],
  ])("has the counts and the farthest boards of %i×%i that a naive search finds", async (rows, cols) => {
    const all = [...boardsNear({ rows, cols, clockwise, tiles: sorted(rows * cols) }).values()];
    const counts = [];
    for (const { distance } of all) counts[distance] = (counts[distance] ?? 0) + 1;
    const farthest = all
      .filter(({ distance }) => distance === counts.length - 1)
      .map(({ puzzle }) => puzzle.tiles);
    const table = await distances({ rows, cols, clockwise });
    expect([table.status, table.counts]).toEqual(["counted", counts]);
    expect(table.farthest.map(({ tiles }) => tiles)).toEqual(farthest.sort());
  });

  it("counts every 3×3, and gives farthest boards that the solver agrees on", async () => {
    const { counts, farthest } = await distances({ rows: 3, cols: 3, clockwise });
    const most = clockwise ? 15 : 11;
    expect([sum(counts), counts.length - 1]).toEqual([factorial(9), most]);
    expect(new Set(farthest.map(({ tiles }) => String(tiles))).size).toBe(counts[most]);
    expect(farthest.map((puzzle) => solve(puzzle).moves.length)).toEqual(farthest.map(() => most));
  });
});

it("counts 2×5 and 5×2 alike, and as a naive search starts to", async () => {
  const { counts, farthest } = await distances({ rows: 2, cols: 5 });
  expect((await distances({ rows: 5, cols: 2 })).counts).toEqual(counts);
  expect(counts.slice(0, 8)).toEqual(
    layers(2, 5, 1, 8)
      .slice(0, 8)
      .map(({ size }) => size),
  );
  expect(sum(counts)).toBe(factorial(10));
  for (const puzzle of farthest)
    expect(solve(puzzle, { optimal: true, effort: 1e4 }).moves.length).toBe(counts.length - 1);
});

// These counts are those of an independent program in C++, which uses no symmetry.
it.each([
  [
    { rows: 3, cols: 4 },
    "1 12 110 970 8308 68065 507557 3195614 15896449 55414649 117942536 144258213 98738406 36151538 6401002 411717 6430 22 1",
  ],
  [
    { rows: 4, cols: 3, clockwise: true },
    "1 6 32 168 866 4415 22006 105959 481345 1984613 7142039 21634977 52434484 95214788 121861470 104236732 55680498 16288523 1878013 30619 46",
  ],
])("counts all 479 million boards of %j", { tags: ["long"] }, async (size, counts) => {
  const table = await distances(size);
  expect(table.counts.join(" ")).toBe(counts);
  expect(table.farthest).toHaveLength(table.counts.at(-1));
});

it("gives only finished counts when it is cancelled, and no farthest boards", async () => {
  const whole = await distances({ rows: 3, cols: 3 });
  for (const most of [1, 200, 230]) {
    let polls = 0;
    const { status, counts, farthest } = await distances(
      { rows: 3, cols: 3 },
      { shouldStop: () => ++polls >= most },
    );
    expect([status, counts, farthest]).toEqual(["unknown", whole.counts.slice(0, counts.length), []]);
  }
  expect((await distances({ rows: 3, cols: 3 }, { signal: AbortSignal.abort() })).status).toBe("unknown");
});

it("reports its progress, to the end", async () => {
  const onProgress = vi.fn();
  const { counts } = await distances({ rows: 2, cols: 4 }, { onProgress });
  expect(onProgress).toHaveBeenLastCalledWith({ counts });
});

it.each([
  [{ rows: 2, cols: 7 }, /limit is 12 cells.* 8\.7 × 10\^10 boards.* 11 GB of memory/],
  [{ rows: 2, cols: 7, clockwise: true }, / 22 GB /],
  [{ rows: 4, cols: 4 }, / 2\.6 TB /],
  [{ rows: 200, cols: 200 }, / 2\.6 × 10\^166,712 bytes /],
  [{ rows: 1, cols: 5 }, /rows/],
  [{ rows: 3, cols: 2.5 }, /columns/],
  [undefined, /rows/],
  [{ rows: 3, cols: 4, block: 3 }, /only with 2×2 blocks/],
  [{ rows: 2, cols: 2, facings: [0, 0, 0, 0] }, /no facings/],
])("refuses %j", async (size, message) => {
  const error = await distances(size).catch((thrown) => thrown);
  expect([error instanceof InputError, error.message]).toEqual([true, expect.stringMatching(message)]);
});
