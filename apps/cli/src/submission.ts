// The one-file solver of a problem that has no `submission.ts` of its own.
import { readFileSync } from "node:fs";
import { solveText } from "#problem";

process.stdout.write(solveText(readFileSync(0, "utf8")));
