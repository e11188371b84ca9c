import { expect, it } from "vitest";
import { runReadmeExamples } from "../../../tooling/testing/readme.js";

it("prints what the README says", () => {
  expect.hasAssertions();
  for (const { printed, promised } of runReadmeExamples()) expect(printed).toBe(promised);
});
