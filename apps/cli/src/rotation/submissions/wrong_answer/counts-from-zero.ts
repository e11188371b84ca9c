// Turns one block on each board, and counts its row and column from 0.
import { readAll } from "../../../portable/read-all.js";

readAll().then((input) => process.stdout.write("1\n1 0 0\n".repeat(Number.parseInt(input, 10))));
