import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import surface from "../surface.json" with { type: "json" };

const tsc = join(dirname(createRequire(import.meta.url).resolve("typescript/package.json")), "bin/tsc");

/** The `js` blocks of a README. A `text` block after one holds what it should print. */
export function examplesIn(path) {
  const blocks = readFileSync(path, "utf8").matchAll(/```js\n(.*?)```(?:\s+```text\n(.*?)```)?/gs);
  return Array.from(blocks, ([, source, promised]) => ({ source, promised }));
}

/** Tests the examples in this package's README, as a user's project would have them. */
export function testReadme() {
  const examples = examplesIn("README.md");

  it("prints what the README says", () => {
    expect.hasAssertions();
    for (const { source, promised } of examples.filter((example) => example.promised)) {
      const env = { ...process.env, FORCE_COLOR: "0" };
      expect(
        execFileSync(process.execPath, ["--input-type=module"], { input: source, encoding: "utf8", env }),
      ).toBe(promised);
    }
  });

  const { name } = JSON.parse(readFileSync("package.json", "utf8"));
  const { values, types } = surface.exports[name];
  const signatures = /```ts\n(.*?)```/s.exec(readFileSync("README.md", "utf8"))[1];
  const shown = Array.from(signatures.matchAll(/^function (\w+)/gm), ([, each]) => each);

  // Only the solvers promise all that they export.
  it.runIf(values.includes("problem"))("gives the signature of every function", () => {
    expect([...shown].sort()).toEqual(values.filter((value) => /^[a-z]/.test(value) && value !== "problem"));
  });

  it("has examples and signatures that compile as strict TypeScript, without Node's types", () => {
    const project = mkdtempSync(join(tmpdir(), "gridwright-"));
    onTestFinished(() => rmSync(project, { recursive: true }));
    const installed = join(project, "node_modules", name);
    mkdirSync(dirname(installed), { recursive: true });
    symlinkSync(process.cwd(), installed, "junction");
    for (const [index, { source }] of examples.entries())
      writeFileSync(join(project, `${index}.mts`), source);
    writeFileSync(
      join(project, "signatures.mts"),
      `import * as library from "${name}";
      import type { ${[...types, ...values.filter((value) => /^[A-Z]/.test(value))]} } from "${name}";
      ${signatures.replace(/^function/gm, "declare function")}
      ${shown.map((each) => `library.${each} satisfies typeof ${each};`).join("\n")}`,
    );
    const compilerOptions = { strict: true, module: "nodenext", target: "es2022", types: [], noEmit: true };
    writeFileSync(join(project, "tsconfig.json"), JSON.stringify({ compilerOptions }));
    expect(spawnSync(process.execPath, [tsc], { cwd: project, encoding: "utf8" })).toMatchObject({
      status: 0,
      stdout: "",
    });
  });
}
