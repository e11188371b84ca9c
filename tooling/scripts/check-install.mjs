// Installs the command outside the checkout in each supported way, and uses it. Git installs take the last commit.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { newFolder, pack, shell } from "./scratch.mjs";
import { buildCommand, builtCommand, root } from "./set-up.mjs";

const work = newFolder("work");
const own = `"${process.execPath}" "${builtCommand}"`;
const repository = `git+${pathToFileURL(root).href.replace(/\/$/, "")}`;

/**
 * @param {string} name
 * @param {string} source
 */
function installGlobally(name, source) {
  const prefix = newFolder(name);
  shell(`npm install --global --prefix "${prefix}" "${source}"`, work);
  return `"${join(prefix, process.platform === "win32" ? "" : "bin", "gridwright")}"`;
}

/** @type {Record<string, () => string>} */
const WAYS = {
  tarball: () => installGlobally("tarball", pack("apps/cli")),
  git: () => installGlobally("git", repository),
  npx: () => `npx --yes "${repository}"`,
};

buildCommand();
writeFileSync(join(work, "batch.txt"), shell(`${own} rotation generate --count 200`, work));
const uses = [
  ...["pizza", "grinder", "rotation"].map(
    (puzzle) => `${puzzle} solve "${join(root, "examples", `${puzzle}.txt`)}"`,
  ),
  "rotation solve batch.txt --effort 5 --threads 2",
];
for (const way of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(WAYS)) {
  const installed = WAYS[way]();
  for (const use of uses)
    assert.ok(shell(`${installed} ${use}`, work) === shell(`${own} ${use}`, work), `${way}: ${use}`);
  console.log(`${way}: the installed command solves the samples, and a batch on threads.`);
}
