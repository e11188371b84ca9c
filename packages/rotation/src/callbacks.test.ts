// Whatever a caller does inside a callback, the search that called it goes on undisturbed.
import { describe, expect, it } from "vitest";
import { generate, solve } from "./index.js";
import { reversed, sorts } from "./testing/naive.js";

const [other] = generate({ size: [6, 7], shuffle: true });

describe.each([
  ["a tiny board", reversed(3), 10],
  ["a large board", generate({ size: 14, shuffle: true })[0], 100],
  ["a proof", generate({ size: [3, 4], shuffle: true })[0], 2000],
  ["a symmetric board", reversed(5), 500],
])("on %s", (_, puzzle, effort) => {
  const alone = solve(puzzle, { effort });

  it("lets callbacks solve other boards", () => {
    const inner = [];
    let polls = 0;
    const solveOther = () => void inner.push(solve(other, { effort: 1 }));
    const shouldStop = () => polls++ % 10 === 0 && Boolean(solveOther());
    expect(solve(puzzle, { effort, shouldStop, onImprove: solveOther })).toEqual(alone);
    expect(inner.length).toBeGreaterThan(0);
    expect(inner.every((answer) => sorts(other, answer.moves))).toBe(true);
  });

  it("lets onImprove transfer the moves to another thread", () => {
    const onImprove = (best) => structuredClone(best, { transfer: [best.moves.packed.buffer] });
    expect(solve(puzzle, { effort, onImprove })).toEqual(alone);
  });
});

it("passes on what a callback throws, and is sound afterwards", () => {
  const before = solve(other, { effort: 50 });
  let polls = 0;
  const shouldStop = () => {
    if (++polls === 5) throw new RangeError("from the caller");
    return false;
  };
  expect(() => solve(other, { effort: 50, shouldStop })).toThrow("from the caller");
  expect(solve(other, { effort: 50 })).toEqual(before);
});
