// Packs every published package, and lints the tarballs.
import { join } from "node:path";
import { PNPM, PUBLISHED, pack, shell } from "./scratch.mjs";
import { buildCommand, root } from "./set-up.mjs";

buildCommand();
for (const path of PUBLISHED) {
  const tarball = pack(path);
  shell(`${PNPM} exec publint run --strict "${tarball}" 1>&2`, join(root, "tooling"));
  if (path.startsWith("packages/"))
    shell(`${PNPM} exec attw --profile esm-only --format ascii "${tarball}" 1>&2`, join(root, "tooling"));
}
console.log(`${PUBLISHED.length} packages pass publint, and the libraries pass attw.`);
