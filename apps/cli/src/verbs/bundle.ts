import { readFileSync } from "node:fs";
import type { Command } from "commander";
import { print } from "../io/output.js";
import { addVerb } from "../options.js";

export function addBundle(puzzle: Command): void {
  addVerb(puzzle, "bundle", "print a one-file solver to submit to a judge", "> main.cjs").action(() =>
    print(readFileSync(new URL(`./submit-${puzzle.name()}.cjs`, import.meta.url), "utf8")),
  );
}
