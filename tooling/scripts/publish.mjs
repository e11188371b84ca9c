// Builds all, then publishes each version that the registry lacks. Arguments go to `changeset publish`.
import { pnpm } from "./set-up.mjs";

pnpm("run build");
// The packages are packed side by side. If each built again first, it would rewrite files that another is packing.
process.env.npm_config_ignore_scripts = "true";
pnpm(`exec changeset publish ${process.argv.slice(2).join(" ")}`);
