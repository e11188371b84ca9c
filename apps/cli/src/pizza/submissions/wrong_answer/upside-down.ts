// Takes a step up for a step down.
import { solveText } from "@gridwright/pizza";
import { readAll } from "../../../portable/read-all.js";

readAll().then((input) =>
  process.stdout.write(solveText(input.replace(/[v^]/g, (step) => (step === "v" ? "^" : "v")))),
);
