// What has been released is kept for good. Add to surface.json when you add to the product, and never take away.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { builtCommand, root } from "../scripts/set-up.mjs";
import surface from "../surface.json" with { type: "json" };

const run = (line, input = "") =>
  spawnSync(process.execPath, [builtCommand, ...line.split(" ")], { input, cwd: root, encoding: "utf8" });

it.each(Object.entries(surface.exports))("%s keeps its exports", async (entry, { values, types }) => {
  expect(Object.keys(await import(entry)).sort()).toEqual(values);
  const [, name, file = "index"] = entry.split("/");
  const declarations = readFileSync(join(root, "packages", name, "dist", `${file}.d.ts`), "utf8");
  for (const type of types) expect(declarations).toMatch(new RegExp(`export [^;]*\\b${type}\\b`));
});

it.each(Object.entries(surface.flags))("%s keeps its flags", (verb, flags) => {
  const help = run(`${verb} --help`).stdout.split("Example")[0];
  const offered = [...help.matchAll(/^ {2}(--[\w-]+)|choices:([^)]*)/gm)].flatMap(
    ([, flag, choices]) => flag ?? choices.split("default")[0].match(/\w+/g),
  );
  expect(offered).toEqual(flags);
});

it.each(surface.exitCodes)("$line exits $code on $input", ({ line, input, code }) => {
  expect(run(line, input).status).toBe(code);
});
