import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Command } from "commander";
import { print } from "../io/output.js";
import { addVerb } from "../options.js";

export function addBundle(puzzle: Command): void {
  addVerb(puzzle, "bundle", "print a one-file solver to submit to a judge", "> main.js").action(() =>
    print(readFileSync(join(__dirname, "submissions", puzzle.name(), "accepted", "main.js"), "utf8")),
  );
}
