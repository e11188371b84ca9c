// Compiles kernel/ to WebAssembly, as a module of text, which every runtime and bundler loads the same way.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import asc from "assemblyscript/asc";

const target = "src/engine/kernel-binary.ts";
const flags = ["-O3", "--runtime", "stub", "--enable", "simd", "--noAssert", "--use", "abort="];
let binary = "";
const { error } = await asc.main(["kernel/index.ts", "--outFile", "kernel.wasm", ...flags], {
  stderr: process.stderr,
  readFile(name, folder) {
    const path = resolve(folder, name);
    // The linter cannot parse a decorator on a function, so the sources carry it as a comment.
    return existsSync(path) ? readFileSync(path, "utf8").replaceAll("// @inline", "@inline") : null;
  },
  writeFile(_name, contents) {
    binary = Buffer.from(contents).toString("base64");
  },
});
if (error) throw error;

const source = `/** Built from kernel/ by scripts/build-kernel.mjs. */\nexport const KERNEL_BASE64: string = "${binary}";\n`;
if (!existsSync(target) || readFileSync(target, "utf8") !== source) writeFileSync(target, source);
