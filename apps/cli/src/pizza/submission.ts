import { readFileSync } from "node:fs";
import { solveText } from "@gridwright/pizza";

process.stdout.write(solveText(readFileSync(0, "utf8")));
