import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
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
  const copy = mkdtempSync(join(tmpdir(), "gridwright-"));
  onTestFinished(() => rmSync(copy, { recursive: true }));
  for (const name of ["biome.json", ".gitignore"]) cpSync(join(root, name), join(copy, name));
  const lintWith = (name) => {
    mkdirSync(join(copy, "packages/pizza"), { recursive: true });
    writeFileSync(join(copy, "packages/pizza", name), "# Title\n*  a change\n");
    const biome = join(root, "node_modules/@biomejs/biome/bin/biome");
    return spawnSync(process.execPath, [biome, "check"], { cwd: copy }).status;
  };
  expect([lintWith("CHANGELOG.md"), lintWith("README.md")]).toEqual([0, 1]);
});
