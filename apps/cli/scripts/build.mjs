// Bundles the command once for each problem, with the programs that `bundle` and `package` hand to a judge.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { build } from "esbuild";
import { buildForJudges } from "./for-judges.mjs";

const { version, dependencies } = JSON.parse(readFileSync("package.json", "utf8"));

// The list of problems is the list of dependencies: each one that exports a `problem`.
/** @type {{ from: string, problem: import("@gridwright/io-core").Problem }[]} */
const problems = [];
for (const from of Object.keys(dependencies)) {
  const { problem } = await import(from);
  if (problem) problems.push({ from, problem });
}
const summaries = Object.fromEntries(problems.map(({ problem }) => [problem.name, problem.summary]));

/** @type {import("esbuild").BuildOptions} */
const shared = {
  bundle: true,
  platform: "node",
  format: "cjs",
  target: "node20",
  minify: true,
  logLevel: "warning",
  define: { PROBLEMS: JSON.stringify(summaries) },
};

/**
 * Commander loads `node:child_process` to run subcommands that are other programs. There are none here, and loading
 * it takes a tenth of the command's start-up.
 * @type {import("esbuild").Plugin}
 */
const withoutCommandersChildren = {
  name: "without-commanders-children",
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^node:child_process$/ }, ({ path, importer }) =>
      /node_modules.commander/.test(importer) ? { path, namespace: "empty" } : undefined,
    );
    onLoad({ filter: /./, namespace: "empty" }, () => ({ contents: "" }));
  },
};

/** Each of these is a file of its own in `dist/libraries`, which only the verbs that need it load. */
const LIBRARIES = [
  "cross-spawn",
  "which",
  "yaml",
  "fflate",
  "csv-stringify/sync",
  "proper-lockfile",
  "acorn",
  "yauzl",
];

/** @type {import("esbuild").Plugin} */
const withLibrariesApart = {
  name: "with-libraries-apart",
  setup({ onResolve }) {
    onResolve({ filter: new RegExp(`^(${LIBRARIES.join("|")})$`) }, ({ path }) => ({
      path: `./libraries/${path}.js`,
      external: true,
    }));
  },
};

rmSync("dist", { recursive: true, force: true });
mkdirSync("dist");
// CommonJS starts some milliseconds sooner than a module, and on small input start-up is all the time there is.
writeFileSync("dist/package.json", `${JSON.stringify({ type: "commonjs", version })}\n`);
await build({ ...shared, entryPoints: ["src/gridwright.ts"], outdir: "dist" });

const libraries = await build({
  ...shared,
  entryPoints: LIBRARIES.map((name) => ({ in: name, out: name })),
  outdir: "dist/libraries",
  metafile: true,
});
const inputs = Object.keys(libraries.metafile.inputs);
for (const { from, problem } of problems) {
  /** @type {(file: string, fallback: string) => string} */
  const own = (file, fallback) => [`./src/${problem.name}/${file}`].find(existsSync) ?? `./src/${fallback}`;
  const alias = {
    "#problem": from,
    "#contest": `${from}/contest`,
    "#verbs": own("verbs.ts", "verbs/standard.ts"),
  };
  const { metafile } = await build({
    ...shared,
    alias,
    plugins: [withoutCommandersChildren, withLibrariesApart],
    entryPoints: ["src/main.ts"],
    outfile: `dist/${problem.name}.js`,
    metafile: true,
  });
  inputs.push(...Object.keys(metafile.inputs));
  await buildForJudges({ ...shared, alias }, problem.name, version, own("submission.ts", "submission.ts"));
}
writeFileSync("dist/THIRD-PARTY-LICENSES.txt", licensesOf(inputs));

/**
 * The licence of each outside package that went into the bundles.
 * @param {string[]} paths
 */
function licensesOf(paths) {
  const folders = paths
    .map((path) => /.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? "")
    .filter((folder) => folder.includes(".pnpm"));
  const texts = [...new Set(folders)].map(
    (folder) =>
      `${folder.split("node_modules/").at(-1)}\n\n${readFileSync(`${folder}/${readdirSync(folder).find((name) => /^licen[cs]e/i.test(name))}`, "utf8")}`,
  );
  return texts.join("\n\n");
}
