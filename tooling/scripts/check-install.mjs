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
/** npm 12 refuses git without it, and older versions take it. */
const ALLOW_GIT = "--allow-git=root";

/**
 * @param {string} name
 * @param {string} source
 */
function installGlobally(name, source, flags = "") {
  const prefix = newFolder(name);
  shell(`npm install --global --prefix "${prefix}" ${flags} "${source}"`, work);
  return `"${join(prefix, process.platform === "win32" ? "" : "bin", "gridwright")}"`;
}

/** @type {Record<string, () => string>} */
const WAYS = {
  tarball: () => installGlobally("tarball", pack("apps/cli")),
  git: () => installGlobally("git", repository, ALLOW_GIT),
  npx: () => `npx --yes ${ALLOW_GIT} "${repository}"`,
};

buildCommand();
writeFileSync(join(work, "batch.txt"), shell(`${own} rotation generate --count 200`, work));
const uses = [
  ...["pizza", "grinder", "rotation"].map(
    (puzzle) => `${puzzle} solve "${join(root, "examples", `${puzzle}.txt`)}"`,
  ),
  "rotation solve batch.txt --effort 5 --threads 2",
  "pizza bundle",
];
for (const way of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(WAYS)) {
  const installed = WAYS[way]();
  for (const use of uses)
    assert.ok(shell(`${installed} ${use}`, work) === shell(`${own} ${use}`, work), `${way}: ${use}`);
  console.log(`${way}: the installed command solves the samples, and a batch on threads.`);
}
