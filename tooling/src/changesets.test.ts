import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { root } from "../scripts/set-up.mjs";

// A Markdown formatter takes the front matter for a heading, and the release then fails.
it("keeps the front matter of every changeset", () => {
  const folder = join(root, ".changeset");
  const isWhole = (name) =>
    /^---\n("@gridwright\/[a-z-]+": (patch|minor|major)\n)+---\n\n\S/.test(
      readFileSync(join(folder, name), "utf8"),
    );
  expect(readdirSync(folder).filter((name) => name.endsWith(".md") && !isWhole(name))).toEqual([]);
});

it("lints no changelog, since versioning writes those in a style of its own", () => {
  const untidy = "# Title\n*  a change\n";
  const formatted = (path) =>
    spawnSync(
      process.execPath,
      [join(root, "node_modules/@biomejs/biome/bin/biome"), "check", "--write", `--stdin-file-path=${path}`],
      {
        cwd: root,
        input: untidy,
        encoding: "utf8",
      },
    ).stdout;
  expect(formatted("packages/pizza/README.md")).not.toBe(untidy);
  expect(formatted("packages/pizza/CHANGELOG.md")).toBe(untidy);
});
