// Prints an empty line after every case, the last one too.
import { solveText } from "@gridwright/grinder";
import { readAll } from "../../../portable/read-all.js";

readAll().then((input) => process.stdout.write(`${solveText(input)}\n`));
