// Bundles the worker thread into a module of text, so that a program that bundles /node needs no second file.
import { build } from "esbuild";
import { writeGenerated } from "./generated.mjs";

const { outputFiles } = await build({
  entryPoints: ["src/worker.ts"],
  bundle: true,
  platform: "node",
  format: "cjs",
  target: "node20",
  minify: true,
  write: false,
});

writeGenerated(
  "src/schedule/threads/worker.generated.ts",
  `// Built from src/worker.ts by scripts/build-worker.mjs.\nexport const WORKER_SOURCE: string = ${JSON.stringify(outputFiles[0].text)};\n`,
);
