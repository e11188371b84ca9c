// Bundles the command, and the one-file solvers that `bundle` prints.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { build } from "esbuild";

const { version } = JSON.parse(readFileSync("package.json", "utf8"));
const puzzles = readdirSync("src/entries").map((file) => basename(file, ".ts"));
const shared = { bundle: true, platform: "node", format: "cjs", logLevel: "warning" };

rmSync("dist", { recursive: true, force: true });
mkdirSync("dist");
// CommonJS starts some milliseconds sooner than a module, and on small input start-up is all the time there is.
writeFileSync("dist/package.json", `${JSON.stringify({ type: "commonjs", version })}\n`);

await build({
  ...shared,
  entryPoints: {
    gridwright: "src/gridwright.ts",
    ...Object.fromEntries(puzzles.map((puzzle) => [puzzle, `src/entries/${puzzle}.ts`])),
  },
  outdir: "dist",
  target: "node20",
  minify: true,
  alias: { "node:child_process": "./scripts/no-child-process.mjs" },
  define: { "import.meta.url": "ownUrl" },
  inject: ["scripts/own-url.mjs"],
  metafile: true,
}).then(({ metafile }) =>
  writeFileSync("dist/THIRD-PARTY-LICENSES.txt", licensesOf(Object.keys(metafile.inputs))),
);

for (const puzzle of puzzles) {
  await build({
    ...shared,
    entryPoints: [`src/${puzzle}/submission.ts`],
    outfile: `dist/submit-${puzzle}.cjs`,
    // Judges lag behind. This is the first version with WebAssembly SIMD and `Array.prototype.at`.
    target: "node16.6",
    minify: true,
    banner: { js: `// The ${puzzle} solver of gridwright ${version}. MIT licence.` },
  });
}

/** The licence of each outside package that went into the bundle. */
function licensesOf(inputs) {
  const folders = inputs
    .map((path) => /.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0])
    .filter((folder) => folder?.includes(".pnpm"));
  const texts = [...new Set(folders)].map(
    (folder) => `${folder.split("node_modules/").at(-1)}\n\n${readFileSync(`${folder}/LICENSE`, "utf8")}`,
  );
  return texts.join("\n\n");
}
