import { expect, it, vi } from "vitest";
import { generate, solve, summarize } from "../../index.js";
import { sorts } from "../../testing/naive.js";

vi.stubGlobal("WebAssembly", {
  Module: class {},
  Instance: class {
    constructor() {
      throw new RangeError("out of memory");
    }
  },
});

it("searches nearly as well for the same effort, and says why it is slower", () => {
  const puzzles = generate({ count: 30, seed: 2 });
  const warnings = new Set();
  const answers = puzzles.map((puzzle) =>
    solve(puzzle, { effort: 0, onWarning: (text) => warnings.add(text) }),
  );
  expect(answers.every(({ moves }, index) => sorts(puzzles[index], moves))).toBe(true);
  const lengths = answers.map(({ moves }) => moves.length);
  expect(summarize(puzzles, lengths).movesOverBound).toBeLessThan(1.72);
  expect([...warnings]).toEqual([expect.stringMatching(/WebAssembly cannot start.*out of memory/)]);
});
