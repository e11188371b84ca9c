import { expect, it } from "vitest";
import { fatesOf, renderSvg } from "./index.js";

it("tells where each cell of a half-laid floor leads", () => {
  expect(fatesOf("U.R*\nUULU\nRL.D")).toEqual([
    ["falls", "open", "drains", "drains"],
    ["lost", "open", "open", "drains"],
    ["loops", "loops", "open", "falls"],
  ]);
});

it.each(["", "R*\nU", "x*", "..\n.*"])("refuses %j", (floor) => {
  expect(() => fatesOf(floor)).toThrow("expected a floor");
});

it("draws a half-laid floor, with only its faults in red", () => {
  const puzzle = { rows: 2, cols: 2, up: 2, right: 1, down: 0, left: 0 };
  const [bare, begun, wrong] = [undefined, "R*\n..", "R*\nL."].map((laid) =>
    renderSvg(puzzle, undefined, { laid }),
  );
  expect(begun.length).toBeGreaterThan(bare.length);
  expect([begun, wrong].map((svg) => svg.includes("#d11a2a"))).toEqual([false, true]);
  expect(() => renderSvg(puzzle, undefined, { laid: "R*" })).toThrow("2 rows");
});
