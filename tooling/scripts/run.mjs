// Installs if need be, then runs one of the workspace's scripts through pnpm.
import { install, pnpm } from "./set-up.mjs";

install();
pnpm(`run ${process.argv.slice(2).join(" ")}`);
