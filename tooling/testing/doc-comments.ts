import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";

const AsyncFunction = (async () => {}).constructor;

/** By the name of each exported function or class under `src`, the examples in its doc comment. */
function examplesByName() {
  const examples = new Map();
  for (const file of readdirSync("src", { recursive: true }).filter((name) => name.endsWith(".ts"))) {
    const source = readFileSync(join("src", file), "utf8");
    for (const [, code, name] of source.matchAll(/@example (.*)\n \*\/\nexport (?:async )?[\w*]+ (\w+)/g))
      examples.set(name, code);
  }
  return examples;
}

/** Runs the example of each function that the library exports. A comment after one holds its value, as JSON. */
export function testDocComments(library) {
  const { problem } = library;
  const examples = examplesByName();
  const names = Object.keys(library).filter((name) => name !== "problem" && name !== "InputError");

  it.each(names)("%s has an example that works", async (name) => {
    expect([...examples.keys()]).toContain(name);
    const puzzles = problem.parse(problem.example);
    const scope = {
      ...library,
      text: problem.example,
      output: problem.solveText(problem.example),
      puzzles,
      puzzle: puzzles[0],
      answer: problem.solve(puzzles[0]),
      controller: new AbortController(),
      process: { stdout: { write: (chunk) => expect(chunk).toBeInstanceOf(Uint8Array) } },
    };
    const [code, promised] = examples.get(name).split(" // ");
    const run = new AsyncFunction(...Object.keys(scope), code.startsWith("for ") ? code : `return ${code}`);
    const value = await run(...Object.values(scope));
    if (promised) expect(value).toEqual(JSON.parse(promised));
  });
}
