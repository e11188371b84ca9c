// Rehearses a release of the last commit against a private registry on loopback, then uses one solver from it.
import assert from "node:assert/strict";
import { fork } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { newFolder, PNPM, PUBLISHED, pack, shell } from "./scratch.mjs";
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

/** The commands of the release workflow. Its one change to the machine, a newer npm, is left out. */
const workflowText = readFileSync(join(root, ".github/workflows/release.yml"), "utf8");
/** @param {RegExp} pattern */
const commandsAt = (pattern) => Array.from(workflowText.matchAll(pattern), ([, args]) => `${PNPM} ${args}`);
const steps = commandsAt(/- run: pnpm (.*)/g);
const [publish] = commandsAt(/publish: pnpm (.*)/g);

const branch = newFolder("branch");
shell(`git clone --quiet "${root}" .`, branch);
assert.match(shell(`tar -tzf "${pack("packages/io-core", branch)}"`, branch), /dist\/index\.js/);
console.log("A fresh clone packs a whole package.");

const addChangeset = () =>
  writeFileSync(
    join(branch, ".changeset/rehearsal.md"),
    '---\n"@gridwright/rotation": patch\n---\n\nA rehearsal.\n',
  );
shell("git rm --quiet --ignore-unmatch .changeset/*.md", branch);
addChangeset();
shell(`${PNPM} exec changeset version`, branch);
const bumped = PUBLISHED.filter((path) => shell(`git diff --name-only ${path}/package.json`, branch) !== "");
assert.deepEqual(bumped, ["packages/rotation", "apps/cli"]);
console.log("A changeset for rotation versions it and the command, and no other package.");

// The workflow's pull request: every pending changeset is versioned. The command was built before that.
shell("git reset --quiet --hard && git clean --quiet --force", branch);
shell(`${PNPM} run build:cli`, branch);
addChangeset();
shell(`${PNPM} exec changeset version`, branch);
shell(
  "git add --all && git -c user.name=rehearsal -c user.email=rehearsal@example.invalid commit -qm Version",
  branch,
);
const packed = newFolder("packed");
shell(`tar -xzf "${pack("apps/cli", branch)}"`, packed);
assert.equal(
  shell("node package/dist/gridwright.js --version", packed).trim(),
  manifestIn(join(branch, "apps/cli")).version,
);
console.log("After versioning, the packed command has its new version.");

// The workflow's run once that is merged.
const clone = newFolder("clone");
shell(`git clone --quiet "${branch}" .`, clone);
for (const step of steps) shell(`${step} 1>&2`, clone);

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
shell(`${publish} --no-git-tag`, clone, { env: workflow });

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
