// The manual's commands run and print what it says, its links lead somewhere, and its lines are short.
import { spawnSync } from "node:child_process";
import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { builtCommand, manifestIn, root } from "../scripts/set-up.mjs";
import { canConfine } from "../testing/bubblewrap.js";

const inFolder = (folder) => readdirSync(join(root, folder)).map((name) => `${folder}/${name}`);
const PAGES = [
  ...[".", ...inFolder("packages"), "apps/cli"].map((folder) => `${folder}/README.md`),
  ...inFolder("docs").filter((path) => path.endsWith(".md")),
];
const read = (page) => readFileSync(join(root, page), "utf8");

const anchorsIn = (text) =>
  Array.from(text.matchAll(/^#+ (.*)/gm), ([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );

/** Runs one line of the manual in `cwd`, with the built command in place of either way to call it. */
function run(line, cwd) {
  const runnable = canConfine ? line : line.replace(" mark ", " mark --unconfined ");
  const script = `gridwright() { "$NODE" "$COMMAND" "$@"; }\n${runnable.replaceAll("npm start -s --", "gridwright")}`;
  const env = { ...process.env, NODE: process.execPath, COMMAND: builtCommand, FORCE_COLOR: "0" };
  return spawnSync("bash", ["-o", "pipefail", "-c", script], { cwd, env, encoding: "utf8" });
}

describe.each(PAGES)("%s", (page) => {
  const text = read(page);
  const blocks = [...text.matchAll(/```sh\n(.*?)\n```(?:\s+```text\n(.*?)```)?/gs)];

  it.runIf(blocks.length > 0 && process.platform !== "win32")(
    "has commands that work",
    // Their examples run programs on a whole test set, and make problem packages.
    { tags: /judging|marking/.test(page) ? ["long"] : [] },
    () => {
      const cwd = mkdtempSync(join(tmpdir(), "gridwright-"));
      onTestFinished(() => rmSync(cwd, { recursive: true }));
      cpSync(join(root, "examples"), join(cwd, "examples"), { recursive: true });
      for (const [, lines, promised] of blocks) {
        const printed = lines.split("\n").map((line) => {
          const { status, stdout, stderr } = run(line, cwd);
          expect(status, `${line}\n${stderr}`).toBe(Number(/# exits (\d+)$/.exec(line)?.[1] ?? 0));
          return stdout;
        });
        if (promised) expect(printed.join("")).toBe(promised);
      }
    },
  );

  it("names only scripts that exist, and shows the command only where it is tested", () => {
    const { scripts } = manifestIn(root);
    expect([...text.matchAll(/npm run ([\w:]+)/g)].filter(([, name]) => !scripts[name])).toEqual([]);
    expect(text.match(/^ {4}(\$ )?gridwright .*/gm)).toBeNull();
  });

  it("has no broken link", () => {
    const links = Array.from(text.matchAll(/\]\((?!http)([^)#]*)#?([^)]*)\)/g));
    const broken = links.filter(([, path, anchor]) => {
      const target = path ? join(dirname(page), path) : page;
      return !existsSync(join(root, target)) || (anchor && !anchorsIn(read(target)).includes(anchor));
    });
    expect(broken.map(String)).toEqual([]);
  });

  it("has no line of over 160 characters", () => {
    expect(text.split("\n").filter((line) => line.length > 160)).toEqual([]);
  });
});
