import { expect, it } from "vitest";
import { runReadmeExamples } from "../../../tooling/config/readme-examples.mjs";

it("prints what the README says", () => {
  expect.hasAssertions();
  for (const { printed, promised } of runReadmeExamples()) expect(printed).toBe(promised);
});
