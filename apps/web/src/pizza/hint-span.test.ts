import { framesOf, generate, hint } from "@gridwright/pizza";
import { expect, it } from "vitest";
import { spanAt } from "./hint-span.js";
import { emptyBoard } from "./rules.js";

it("cuts the argument for a piece into short hints, which each end at their first conclusion", () => {
  let cuts = 0;
  for (const puzzle of generate({ size: 4, difficulty: "hard", count: 5, seed: 1 })) {
    const { steps } = hint(puzzle, emptyBoard(4));
    const frames = framesOf(4, steps);
    for (let first = 0; first < frames.length; cuts++) {
      const span = spanAt(steps, frames, first);
      const own = frames.slice(first, span.last + 1);
      expect(own.map((_, index) => spanAt(steps, frames, first + index))).toEqual(
        own.map(() => ({ ...span, first })),
      );
      const told = [...new Set(own.map(({ step }) => steps[step]))];
      expect(told.slice(0, -1).filter(({ claim }) => claim?.is === "not")).toEqual([]);
      if (told.some(({ trial }) => trial)) expect(told).toHaveLength(1);
      expect(frames[span.last + 1]?.part ?? 0).toBe(0);
      expect(own.length).toBeLessThanOrEqual(25);
      first = span.last + 1;
    }
  }
  expect(cuts).toBeGreaterThan(10);
});
