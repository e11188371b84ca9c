// Compiles kernel/ to WebAssembly, as a module of text, which every runtime and bundler loads the same way.
// The module also declares the kernel's functions, from the compiler's own list of them.
// The compiler is itself WebAssembly, and `--liftoff-only` spares Node optimising it for one short run.
import { existsSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import asc from "assemblyscript/asc";
import { writeGenerated } from "./generated.mjs";

const FLAGS = "-O3 --runtime stub --enable simd --noAssert --use abort= --bindings raw".split(" ");

/** @type {Map<string, string | Uint8Array>} */
const outputs = new Map();
const { error } = await asc.main(["kernel/index.ts", "--outFile", "kernel.wasm", ...FLAGS], {
  stderr: process.stderr,
  readFile(name, folder) {
    const path = resolve(folder, name);
    if (!existsSync(path)) return null;
    // The linter cannot parse a decorator on a function, so the sources carry it as a comment.
    return readFileSync(path, "utf8")
      .replaceAll("// @inline", "@inline")
      .replaceAll("import type", "import")
      .replace("./portable.js", "../../../../kernel/portable");
  },
  writeFile: (name, contents) => void outputs.set(name, contents),
});
if (error) throw error;

/** @param {string | undefined} type */
const typeOf = (type) => (type === undefined ? "void" : type === "usize" ? "Address" : "number");

// The compiler declares every argument as a number, and names its real type only in a comment.
const declared = String(outputs.get("kernel.d.ts")).matchAll(/\/\*\*\n(.*?)\*\/\s+export function (\w+)/gs);
const functions = Array.from(declared, ([, comment, name]) => {
  const parameters = [...comment.matchAll(/@param (\w+) `(\w+)`/g)];
  const names = parameters.map(([, parameter]) => parameter).join(", ");
  const typed = parameters.map(([, parameter, type]) => `${parameter}: ${typeOf(type)}`).join(", ");
  const result = typeOf(/@returns `(\w+)`/.exec(comment)?.[1]);
  const isNamed = parameters.length > 1;
  return {
    exported: `${name}(${typed}): ${result};`,
    call: `${name}(${isNamed ? `args: { ${typed} }` : typed}): ${result};`,
    binding: `${name}: ${isNamed ? `({ ${names} }) => kernel.${name}(${names})` : `kernel.${name}`},`,
  };
});

writeGenerated(
  "src/solvers/grid/engine/kernel.generated.ts",
  `// Built from kernel/ by scripts/build-kernel.mjs.
import type { Address, RawMemory } from "./memory.js";

export interface KernelExports {
  readonly memory: RawMemory;
  ${functions.map(({ exported }) => exported).join("\n  ")}
}

/** The kernel's functions. Where there are several arguments they go by name, so none can change places. */
export interface Calls {
  ${functions.map(({ call }) => call).join("\n  ")}
}

export const bindCalls = (kernel: KernelExports): Calls => ({
  ${functions.map(({ binding }) => binding).join("\n  ")}
});

export const KERNEL_BASE64: string = "${Buffer.from(outputs.get("kernel.wasm") ?? "").toString("base64")}";
`,
);
