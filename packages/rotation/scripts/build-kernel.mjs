// Compiles kernel/ to WebAssembly, as a module of text, which every runtime and bundler loads the same way.
// The module also declares the kernel's functions, from the compiler's own list of them.
// The compiler is itself WebAssembly, and `--liftoff-only` spares Node optimising it for one short run.
import { existsSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import asc from "assemblyscript/asc";
import { writeGenerated } from "./generated.mjs";

/** In pages of 64 KiB. With no maximum, V8 reserves all the address space that a limit leaves, and Node's own next allocation aborts. */
const MAX_MEMORY = 4096;
const FLAGS = "-O3 --runtime stub --enable simd --noAssert --use abort= --bindings raw".split(" ");

/**
 * @param {string} entry
 * @param {string[]} flags
 */
async function compile(entry, flags) {
  /** @type {Map<string, string | Uint8Array>} */
  const outputs = new Map();
  const { error } = await asc.main([entry, "--outFile", "out.wasm", ...FLAGS, ...flags], {
    stderr: process.stderr,
    readFile(name, folder) {
      const path = resolve(folder, name);
      if (!existsSync(path)) return null;
      // The linter cannot parse a decorator on a function, so the sources carry it as a comment.
      return readFileSync(path, "utf8")
        .replaceAll("// @inline", "@inline")
        .replaceAll("import type", "import")
        .replace("type Int,", "Int,")
        .replace("./types.js", "../../../../kernel/types")
        .replace("../machine/access.js", "../../../../kernel/access")
        .replaceAll('.js";', '";');
    },
    writeFile: (name, contents) => void outputs.set(name, contents),
  });
  if (error) throw error;
  return {
    hex: Buffer.from(outputs.get("out.wasm") ?? "").toString("hex"),
    declarations: String(outputs.get("out.d.ts")),
  };
}

// The loops of the exact searches are a module of their own, since the one-file entry has no room for them.
const loops = await compile("src/solvers/exact/machine/loops.ts", ["--importMemory"]);
writeGenerated(
  "src/solvers/exact/machine/loops.generated.ts",
  `// Built from loops.ts by scripts/build-kernel.mjs.\nexport const LOOPS_HEX: string = "${loops.hex}";\n`,
);

const kernel = await compile("kernel/index.ts", ["--maximumMemory", String(MAX_MEMORY)]);

/** @type {Record<string, string>} */
const TYPES = { usize: "Address", Ints: "Int32Array", Bytes: "Uint8Array | Int8Array" };

/** @param {string | undefined} type */
const typeOf = (type) => (type === undefined ? "void" : (TYPES[type] ?? "number"));
/** @param {string} type */
const isArray = (type) => typeOf(type).includes("Array");

// The compiler declares every argument as a number, and names its real type only in a comment.
const declared = kernel.declarations.matchAll(/\/\*\*\n(.*?)\*\/\s+export function (\w+)/gs);
const functions = Array.from(declared, ([, comment, name]) => {
  const parameters = Array.from(comment.matchAll(/@param (\w+) `(?:.*\/)?(\w+)`/g), ([, key, type]) => ({
    key,
    type,
  }));
  const names = parameters.map(({ key }) => key).join(", ");
  const typed = parameters.map(({ key, type }) => `${key}: ${typeOf(type)}`).join(", ");
  const passed = parameters.map(({ key, type }) => (isArray(type) ? `${key}.byteOffset` : key)).join(", ");
  const result = typeOf(/@returns `(\w+)`/.exec(comment)?.[1]);
  // A shared loop is called just as its TypeScript twin is.
  const isNamed = parameters.length > 1 && !parameters.some(({ type }) => isArray(type));
  return {
    exported: `${name}(${typed.replace(/Int32Array|Uint8Array \| Int8Array/g, "number")}): ${result};`,
    call: `${name}(${isNamed ? `args: { ${typed} }` : typed}): ${result};`,
    binding: `${name}: (${isNamed ? `{ ${names} }` : names}) => kernel.${name}(${passed}),`,
  };
});

writeGenerated(
  "src/solvers/engine/wasm/kernel.generated.ts",
  `// Built from kernel/ by scripts/build-kernel.mjs.
import type { Address, RawMemory } from "../memory.js";

export interface KernelExports {
  readonly memory: RawMemory;
  ${functions.map(({ exported }) => exported).join("\n  ")}
}

/** The kernel's functions. Its own take several arguments by name, so none can change places. Arrays must lie in its memory. */
export interface Calls {
  ${functions.map(({ call }) => call).join("\n  ")}
}

export const bindCalls = (kernel: KernelExports): Calls => ({
  ${functions.map(({ binding }) => binding).join("\n  ")}
});

/** Hexadecimal compresses better than Base64, which the one-file solver needs. */
export const KERNEL_HEX: string = "${kernel.hex}";
`,
);
