// The one-file solver of a problem that has no `submission.ts` of its own.
import { solveText } from "#problem";
import { readAll } from "./portable/read-all.js";

readAll().then((input) => process.stdout.write(solveText(input)));
