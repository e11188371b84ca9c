// Writes the workflow's repository into each published manifest. Trusted publishing refuses a package that does not name it.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { PUBLISHED } from "./scratch.mjs";
import { manifestIn, root } from "./set-up.mjs";

const { GITHUB_SERVER_URL: server, GITHUB_REPOSITORY: name } = process.env;
assert.ok(server && name, "GITHUB_SERVER_URL and GITHUB_REPOSITORY must be set, as they are in a workflow");
for (const directory of PUBLISHED) {
  const repository = { type: "git", url: `git+${server}/${name}.git`, directory };
  const manifest = { ...manifestIn(join(root, directory)), repository };
  writeFileSync(join(root, directory, "package.json"), `${JSON.stringify(manifest, null, 2)}\n`);
}
