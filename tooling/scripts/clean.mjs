// Removes this package's output, so that nothing of an earlier build is left beside the next.
import { rmSync } from "node:fs";

rmSync("dist", { recursive: true, force: true });
