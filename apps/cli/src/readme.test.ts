import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { run } from "./testing/run.js";

it("prints what the README says", () => {
  const [, input, line, promised] = /echo "(.*)" \| gridwright (.*)\n```\s+```text\n([^`]*)```/.exec(
    readFileSync("README.md", "utf8"),
  );
  expect(run(line, input).stdout).toBe(promised);
});
