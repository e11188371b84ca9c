import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";

/** Runs each `js` block of this package's README. The `text` block after it holds what it should print. */
export function runReadmeExamples() {
  const blocks = readFileSync("README.md", "utf8").matchAll(/```js\n(.*?)```\s+```text\n(.*?)```/gs);
  return Array.from(blocks, ([, input, promised]) => ({
    promised,
    printed: execFileSync(process.execPath, ["--input-type=module"], {
      input,
      encoding: "utf8",
      env: { ...process.env, FORCE_COLOR: "0" },
    }),
  }));
}
