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
