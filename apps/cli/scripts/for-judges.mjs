import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { brotliCompressSync } from "node:zlib";
import { build } from "esbuild";

/** The contest's limit on a program's source. */
const MAX_BYTES = 50_000;

/**
 * Takes the portable build of each library, since the one for Node may need a recent version. Node 15 also knows its own
 * modules only by their bare names.
 * @type {import("esbuild").BuildOptions}
 */
const ANY_NODE = {
  platform: "neutral",
  plugins: [
    {
      name: "bare-names",
      setup: ({ onResolve }) =>
        onResolve({ filter: /^node:/ }, ({ path }) => ({ path: path.slice(5), external: true })),
    },
  ],
};

/**
 * Builds a problem's validators, its solver, and the wrong submissions in its `submissions` folder.
 * @param {import("esbuild").BuildOptions} options
 * @param {string} name
 * @param {string} version
 * @param {string} solver
 */
export async function buildForJudges(options, name, version, solver) {
  /** @type {(entry: string, more?: import("esbuild").BuildOptions) => Promise<string>} */
  const bundle = async (entry, more) => {
    const contents = `import "./src/portable/old-node.ts"; import "${entry}";`;
    const stdin = { contents, resolveDir: "." };
    return (await build({ ...options, ...more, stdin, write: false, target: "node15.8" })).outputFiles[0]
      .text;
  };
  /** @type {(path: string, comment: string, entry: string) => Promise<void>} */
  const submit = async (path, comment, entry) => {
    const file = `dist/submissions/${name}/${path}`;
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, fitted(`${comment}\n`, await bundle(entry)));
  };
  const credit = `of gridwright ${version}. MIT licence.`;
  writeFileSync(
    `dist/judge-${name}.cjs`,
    `// The ${name} validators ${credit}\n${await bundle("./src/portable/judge.ts", ANY_NODE)}`,
  );
  await submit("accepted/main.js", `// The ${name} solver ${credit}`, solver);
  const wrong = `./src/${name}/submissions`;
  for (const verdict of existsSync(wrong) ? readdirSync(wrong) : []) {
    for (const file of readdirSync(`${wrong}/${verdict}`)) {
      const entry = `${wrong}/${verdict}/${file}`;
      await submit(
        `${verdict}/${file.replace(/ts$/, "js")}`,
        readFileSync(entry, "utf8").split("\n")[0],
        entry,
      );
    }
  }
}

/**
 * A program that is within the limit: as it is if that fits, or else compressed, to unpack itself when it starts.
 * Neither uses `require`, so `main.js` also runs where Node takes it for a module.
 * @param {string} banner
 * @param {string} source
 */
function fitted(banner, source) {
  const packed = brotliCompressSync(source).toString("base64");
  const unpacking = `// It is compressed with Brotli, to fit the limit on source size.
const packed = Buffer.from("${packed}", "base64");
import("zlib").then((zlib) => new Function(zlib.brotliDecompressSync(packed).toString())());
`;
  const fitting = [source, unpacking].find((text) => Buffer.byteLength(banner + text) < MAX_BYTES);
  if (!fitting)
    throw new Error(`even compressed, this program takes more than ${MAX_BYTES} bytes: ${banner}`);
  return banner + fitting;
}
