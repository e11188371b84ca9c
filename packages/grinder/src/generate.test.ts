import { createHash } from "node:crypto";
import { expect, it } from "vitest";
import { formatInput, generate, InputError, solve } from "./index.js";

it("generates each kind of case", () => {
  const statuses = (kind) => new Set(generate({ kind, count: 300 }).map((puzzle) => solve(puzzle).status));
  expect(statuses("feasible")).toEqual(new Set(["solved"]));
  expect(statuses("impossible")).toEqual(new Set(["impossible"]));
  expect(statuses("border").size).toBe(2);
  for (const { up, right } of generate({ kind: "border", size: [5, 8], count: 50 })) {
    expect([3, 4].includes(up) || [6, 7].includes(right)).toBe(true);
  }
});

it.each([
  [{}, "a473230f5aa3"],
  [{ seed: 3, count: 500 }, "e4ea8af6e91d"],
  [{ seed: 4, count: 60_000, kind: "impossible" }, "14b6059ebbe1"],
  [{ seed: 5, size: [1, 7], count: 9 }, "77e391f05a65"],
  [{ seed: 6, size: 1, count: 3 }, "713da4471f92"],
])("gives for %j the file that version 0.1.0 gave", (options, digest) => {
  expect(
    createHash("sha256")
      .update(formatInput(generate(options)))
      .digest("hex")
      .slice(0, 12),
  ).toBe(digest);
});

it("makes one floor of a given size, up to the limit of a file", () => {
  expect(generate({ size: [2, 5] })).toMatchObject([{ rows: 2, cols: 5 }]);
  expect(generate({ size: [5000, 10_000], count: 2 })).toHaveLength(2);
  expect(generate({ size: [2, 1], kind: "impossible" }).map(solve)).toEqual([{ status: "impossible" }]);
  expect(generate({ size: [2, 2], kind: "impossible" }).map(solve)).toEqual([{ status: "impossible" }]);
});

it.each([
  [{ size: [5000, 10_001], count: 2 }, "100 million"],
  [{ size: 1, kind: "impossible" }, "1×1"],
  [{ kind: "easy" }, "feasible, impossible, border"],
  [{ count: 1e6 + 1 }, "number of cases"],
])("refuses %j", (options, words) => {
  expect(() => generate(options)).toThrow(InputError);
  expect(() => generate(options)).toThrow(words);
});
