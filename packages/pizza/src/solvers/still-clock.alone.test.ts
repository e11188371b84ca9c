// Cloudflare Workers hold the clock still during a call.
import { expect, it, vi } from "vitest";
import { count, countAll, generate, parse, rate, solve } from "../index.js";

vi.spyOn(performance, "now").mockReturnValue(7);

const [endless, easy] = parse("8 2\nA * N>RB*\n* a NvR*b\n2 0");

it("ends a search when its seconds of work are done, and gets further with more", () => {
  const [brief, longer] = [0.05, 0.3].map((seconds) => count(endless, { seconds }));
  expect([brief.status, longer.status, longer.count > brief.count]).toEqual(["unknown", "unknown", true]);
});

it("still answers the easy case of a batch, and reports progress", async () => {
  const onProgress = vi.fn();
  expect(await countAll([endless, easy], { seconds: 0.3, onProgress })).toMatchObject([
    { status: "unknown" },
    { status: "counted", count: 24n },
  ]);
  expect(onProgress).toHaveBeenCalled();
});

// A search polls once for each step, so the polls measure its work. Each limit is about a tenth above its figure.
it.each([
  ["solves", solve, { size: 8, count: 6, kind: "satisfiable" }, 305],
  ["refutes", solve, { size: 7, count: 6, kind: "impossible" }, 20],
  ["counts", count, { size: 5, count: 6, kind: "satisfiable" }, 90],
  ["rates", rate, { size: 4, count: 4, difficulty: "hard" }, 116],
])("%s large puzzles within a fixed amount of work", (_, search, kind, most) => {
  let polls = 0;
  const options = { seconds: Infinity, shouldStop: () => ++polls > most };
  expect(generate(kind).map((puzzle) => search(puzzle, options).status)).not.toContain("unknown");
});
