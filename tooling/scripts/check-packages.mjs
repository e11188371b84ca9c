// Packs every published package and lints the tarballs. Then installs each solver as its README says, and uses it.
import assert from "node:assert/strict";
import { rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { newFolder, PNPM, PUBLISHED, pack, shell } from "./scratch.mjs";
import { root } from "./set-up.mjs";

const CORE = "packages/io-core";

// Packing must build, so there is nothing to pack until it has.
for (const path of PUBLISHED) rmSync(join(root, path, "dist"), { recursive: true, force: true });
const tarballs = new Map(PUBLISHED.map((path) => [path, pack(path)]));
for (const [path, tarball] of tarballs) {
  shell(`${PNPM} exec publint run --strict "${tarball}" 1>&2`, join(root, "tooling"));
  if (!path.startsWith("packages/")) continue;
  // Every supported Node can `require` an ES module.
  shell(
    `${PNPM} exec attw --ignore-rules cjs-resolves-to-esm --format ascii "${tarball}" 1>&2`,
    join(root, "tooling"),
  );
  if (path === CORE) continue;
  const project = newFolder(basename(path));
  writeFileSync(join(project, "package.json"), "{}");
  shell(`npm install --prefer-offline --no-audit "${tarballs.get(CORE)}" "${tarball}"`, project);
  const input = `import { problem } from "@gridwright/${basename(path)}";
    process.stdout.write(String(problem.checkText(problem.example, problem.solveText(problem.example)).ok));`;
  assert.equal(shell("node --input-type=module", project, { input }), "true", path);
}
console.log(
  `${PUBLISHED.length} packages pass publint, the libraries pass attw, and each solver works from its tarball.`,
);
