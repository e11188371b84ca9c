import { expect, it } from "vitest";
import { describeProgress } from "./report.js";

it("shows the best length and the proven bound, and no length before there is one", () => {
  expect(describeProgress({ finished: 0, moves: 0, lowerBound: 0 }, 1)).not.toMatch(/\d/);
  expect(describeProgress({ finished: 0, moves: 26, lowerBound: 22 }, 1)).toMatch(/^\D*26 moves.*22$/);
  expect(describeProgress({ finished: 3, moves: 1260, lowerBound: 900 }, 5)).toMatch(
    /^3 of 5 .*1,260 moves.*900$/,
  );
});
