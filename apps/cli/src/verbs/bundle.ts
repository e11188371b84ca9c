import { readFileSync } from "node:fs";
import { join } from "node:path";
import { EXIT } from "../exit.js";
import type { Context, Verb } from "../verb.js";

/** A problem's one-file solver. `settings` is JavaScript that goes before it, under its first comment. */
export function solverSource(problemName: string, settings = ""): string {
  const source = readFileSync(join(__dirname, "submissions", problemName, "accepted", "main.js"), "utf8");
  return source.replace("\n", () => `\n${settings}`);
}

export function bundleVerb({ io, problem }: Context): Verb {
  return {
    name: "bundle",
    summary: "print a one-file solver to submit to a judge",
    examples: ["> main.js"],
    flags: {},
    async run() {
      await io.print(solverSource(problem.name));
      return EXIT.done;
    },
  };
}
