// No export, flag or exit code changes by accident. "Compatibility" in docs/architecture.md says which may change at all.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, it } from "vitest";
import { printed } from "../../apps/cli/src/testing/run.js";
import { builtCommand, manifestIn, root } from "../scripts/set-up.mjs";
import surface from "../surface.json" with { type: "json" };

const run = (line, input = "") =>
  spawnSync(process.execPath, [builtCommand, ...line.split(" ")], { input, cwd: root, encoding: "utf8" });

/** The file that a package's manifest gives for an entry, such as `@gridwright/rotation/node`. */
function built(entry, condition) {
  const [, name, ...path] = entry.split("/");
  const folder = join(root, "packages", name);
  return join(folder, manifestIn(folder).exports[[".", ...path].join("/")][condition]);
}

it.each(Object.entries(surface.exports))("%s keeps its exports", async (entry, { values, types }) => {
  expect(Object.keys(await import(pathToFileURL(built(entry, "default")).href)).sort()).toEqual(values);
  const declarations = readFileSync(built(entry, "types"), "utf8");
  for (const type of types) expect(declarations).toMatch(new RegExp(`export [^;]*\\b${type}\\b`));
});

const verbs = Object.keys(surface.flags);

it.each([...new Set(verbs.map((verb) => verb.split(" ")[0]))])("%s keeps its verbs", async (puzzle) => {
  const listed = (await printed(`${puzzle} --help`)).split("Commands:")[1].matchAll(/^ {2}(?!help)(\w+)/gm);
  expect(Array.from(listed, ([, verb]) => `${puzzle} ${verb}`).sort()).toEqual(
    verbs.filter((verb) => verb.startsWith(`${puzzle} `)).sort(),
  );
});

it.each(Object.entries(surface.flags))("%s keeps its flags, and shows an example", async (verb, flags) => {
  const [help, examples] = (await printed(`${verb} --help`)).split("Example");
  expect(examples).toContain(`  gridwright ${verb} `);
  const offered = [...help.matchAll(/^ {2}(--[\w-]+)|choices:([^)]*)/gm)].flatMap(
    ([, flag, choices]) => flag ?? choices.split("default")[0].match(/\w+/g),
  );
  expect(offered).toEqual(flags);
});

it.each(surface.exitCodes)("$line exits $code on $input", ({ line, input, code }) => {
  expect(run(line, input).status).toBe(code);
});
