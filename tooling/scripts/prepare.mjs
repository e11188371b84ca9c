// Builds the command when the repository is installed from git, or packed.
import { lstatSync, mkdirSync, realpathSync, unlinkSync } from "node:fs";
import { basename, join } from "node:path";
import { buildCommand, root } from "./set-up.mjs";

/**
 * `npm install -g git+…` runs a nested install in a temporary clone. That inherits `-g`, and links the global
 * package to the clone, which is then deleted. With a folder in the link's place, the outer install succeeds.
 */
function replaceLinkToClone() {
  const prefix = process.env.npm_config_global_prefix;
  if (!prefix || !basename(root).startsWith("git-clone")) return;
  const target = join(prefix, process.platform === "win32" ? "" : "lib", "node_modules", "gridwright");
  if (
    !lstatSync(target, { throwIfNoEntry: false })?.isSymbolicLink() ||
    realpathSync(target) !== realpathSync(root)
  )
    return;
  unlinkSync(target);
  mkdirSync(target);
}

// `pnpm add` and its like run this before they have written the manifest, which then disagrees with the lock file.
if (!["add", "remove", "update"].includes(process.env.npm_command ?? "")) buildCommand();
replaceLinkToClone();
