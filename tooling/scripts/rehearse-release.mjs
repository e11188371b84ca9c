// Rehearses a release of the last commit against a private registry on loopback, then uses one solver from it.
import assert from "node:assert/strict";
import { fork } from "node:child_process";
import { once } from "node:events";
import { readdirSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { newFolder, PNPM, PUBLISHED, shell } from "./scratch.mjs";
import { manifestIn, root } from "./set-up.mjs";

const PROGRAM = `
import { check, generate } from "@gridwright/rotation";
import { solveAll } from "@gridwright/rotation/node";
const puzzles = generate({ count: 100 });
const answers = await solveAll(puzzles, { effort: 10, threads: 2 });
console.log(answers.filter((answer, index) => check(puzzles[index], answer).ok).length);
`;

/** Starts a registry that has no upstream, and returns the settings that point npm and pnpm at it. */
async function startRegistry() {
  const folder = newFolder("registry");
  shell("npm install --no-save --prefix . verdaccio@6.8.0", folder);
  const config = {
    storage: "storage",
    packages: { "**": { access: "$all", publish: "$all" } },
    log: { type: "stdout", level: "error" },
  };
  writeFileSync(join(folder, "config.yaml"), JSON.stringify(config));
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const host = `127.0.0.1:${/** @type {import("node:net").AddressInfo} */ (probe.address()).port}`;
  await once(probe.close(), "close");
  const server = fork(
    join(folder, "node_modules/verdaccio/bin/verdaccio"),
    ["--config", "config.yaml", "--listen", host],
    { cwd: folder },
  );
  process.prependListener("exit", () => server.kill());
  await once(server, "message");
  return {
    url: `http://${host}/`,
    npmrc: `@gridwright:registry=http://${host}/\n//${host}/:_authToken=rehearsal\n`,
  };
}

const clone = newFolder("clone");
shell(`git clone --quiet "${root}" .`, clone);
shell(`${PNPM} install --frozen-lockfile --ignore-scripts`, clone);

for (const name of readdirSync(join(clone, ".changeset")))
  if (name.endsWith(".md")) rmSync(join(clone, ".changeset", name));
writeFileSync(
  join(clone, ".changeset/rehearsal.md"),
  '---\n"@gridwright/rotation": patch\n---\n\nA rehearsal.\n',
);
shell(`${PNPM} exec changeset version`, clone);
const bumped = PUBLISHED.filter((path) => shell(`git diff --name-only ${path}/package.json`, clone) !== "");
assert.deepEqual(bumped, ["packages/rotation", "apps/cli"]);
console.log("A changeset for rotation versions it and the command, and no other package.");

const { url, npmrc } = await startRegistry();
writeFileSync(join(clone, ".npmrc"), npmrc);
for (const path of PUBLISHED) {
  writeFileSync(join(clone, path, ".npmrc"), npmrc);
  // Pinned in each manifest too, so that no setting of this machine can send a package anywhere else.
  const manifest = {
    ...manifestIn(join(clone, path)),
    publishConfig: { registry: url, "@gridwright:registry": url },
  };
  writeFileSync(join(clone, path, "package.json"), JSON.stringify(manifest));
}
const workflow = { GITHUB_SERVER_URL: "https://example.invalid", GITHUB_REPOSITORY: "owner/gridwright" };
shell(`${PNPM} run release:trusted --no-git-tag`, clone, { env: workflow });

const project = newFolder("project");
writeFileSync(join(project, ".npmrc"), npmrc);
writeFileSync(join(project, "package.json"), '{ "type": "module" }');
shell("npm install --no-audit @gridwright/rotation", project);
assert.deepEqual(readdirSync(join(project, "node_modules/@gridwright")), ["io-core", "rotation"]);
assert.deepEqual(manifestIn(join(project, "node_modules/@gridwright/rotation")).repository, {
  type: "git",
  url: "git+https://example.invalid/owner/gridwright.git",
  directory: "packages/rotation",
});
writeFileSync(join(project, "plain.js"), PROGRAM);
writeFileSync(
  join(project, "typed.ts"),
  `${PROGRAM}// @ts-expect-error\nif (!puzzles) generate({ count: "many" });\n`,
);
shell(
  `node "${join(clone, "node_modules/typescript/bin/tsc")}" --strict --module nodenext --target es2022 typed.ts 1>&2`,
  project,
);
for (const file of ["plain.js", "typed.js"])
  assert.equal(shell(`node ${file}`, project, { env: { FORCE_COLOR: "0" } }), "100\n");
console.log("Installed alone, rotation works from JavaScript and TypeScript, on threads.");

shell("npm install --no-audit @gridwright/cli", project);
assert.equal(shell("npx --no gridwright grinder solve", project, { input: "1 2 0 1 0 0" }), "R*\n");
console.log("The published command works.");
process.exit();
