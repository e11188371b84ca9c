import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Command } from "commander";
import type { Served } from "../extras.js";
import { print } from "../io/output.js";
import { addOptions, addVerb } from "../options.js";

/** The one-file solver: as these flags ask, or with none as a problem package needs it. */
export function solverSource({ problem, extras }: Served, flags?: unknown): string {
  const source = readFileSync(join(__dirname, "submissions", problem.name, "accepted", "main.js"), "utf8");
  return source.replace("\n", () => `\n${extras.bundle?.settings(flags) ?? ""}`);
}

export function addBundle(puzzle: Command, served: Served): void {
  const { examples = ["> main.js"], options } = served.extras.bundle ?? {};
  const verb = addVerb(puzzle, "bundle", "print a one-file solver to submit to a judge", ...examples);
  addOptions(verb, options?.()).action((flags: unknown) => print(solverSource(served, flags)));
}
