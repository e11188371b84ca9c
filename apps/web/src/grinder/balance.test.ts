import { generate, solve } from "@gridwright/grinder";
import { expect, it } from "vitest";
import { BELTS, withBelt, withSize } from "./balance.js";

it("keeps the belts adding up, and a resized floor solvable", () => {
  for (const puzzle of generate({ size: [3, 4], count: 30 })) {
    for (const belt of BELTS) {
      for (let count = 0; count < 12; count++) {
        expect(withBelt(puzzle, belt, count)[belt]).toBe(count);
        expect(() => solve(withBelt(puzzle, belt, count))).not.toThrow();
      }
    }
    for (const [rows, cols] of [
      [1, 1],
      [1, 9],
      [17, 5],
    ])
      expect(solve(withSize(puzzle, rows, cols)).status).toBe("solved");
  }
});
