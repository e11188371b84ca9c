// Walks each tile home in turn. On large shuffled boards that takes too many moves.
import { format, parseContest, solveQuickly } from "@gridwright/rotation/quick";
import { readAll } from "../../../portable/read-all.js";

readAll().then((input) => {
  for (const chunk of format(solveQuickly(parseContest(input), { seconds: 0 }))) process.stdout.write(chunk);
});
