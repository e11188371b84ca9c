// Builds this package and what it needs, so that its tarball is never empty or out of date.
import { install, manifestIn, pnpm } from "./set-up.mjs";

install();
pnpm(`run build --filter=${manifestIn(".").name} --output-logs=errors-only`, "Building the package…");
