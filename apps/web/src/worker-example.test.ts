// The rotation library's README shows how to solve in a Web Worker. This builds that example, and runs it.
import { mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { build } from "vite";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { examplesIn } from "../../../tooling/testing/readme.js";
import { button, executablePath, useSite } from "./testing/browser.js";

describe.runIf(executablePath)("the README's worker", () => {
  const root = mkdtempSync(join(tmpdir(), "gridwright-"));
  beforeAll(async () => {
    for (const { source } of examplesIn("../../packages/rotation/README.md")) {
      const name = /^\/\/ (\S+)\n/.exec(source)?.[1];
      if (name) writeFileSync(join(root, name), source);
    }
    const keepLog = "<script>window.logged = []; console.log = (line) => logged.push(line);</script>";
    writeFileSync(join(root, "index.html"), `${keepLog}<script type="module" src="./page.js"></script>`);
    symlinkSync(resolve("node_modules"), join(root, "node_modules"), "junction");
    await build({ root, logLevel: "silent" });
  });
  const open = useSite({ root });
  afterAll(() => rmSync(root, { recursive: true }));

  it("shows progress, and stops with a solution that the page can check", async () => {
    const page = await open("");
    await page.waitForFunction(() => window.logged.length > 1);
    await Promise.all([page.workers()[0].waitForEvent("close"), button(page, "Stop").click()]);
    const logged = await page.evaluate(() => window.logged);
    expect(logged).toContain("Stopped with a right solution");
    const [first, second] = logged.map((line) => Number(/^(\d+) moves so far$/.exec(line)?.[1]));
    expect(second).toBeLessThan(first);
  });
});
