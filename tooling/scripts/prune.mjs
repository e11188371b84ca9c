// Removes from a library's dist what has no source any more. Turbo restores a cached build over whatever is there.
// The rest stays, since other packages' tests may be reading it.
import { existsSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";

const OUTPUT = /\.(d\.ts|js)$/;

for (const path of existsSync("dist") ? readdirSync("dist", { recursive: true, encoding: "utf8" }) : []) {
  if (OUTPUT.test(path) && !existsSync(join("src", path.replace(OUTPUT, ".ts")))) rmSync(join("dist", path));
}
