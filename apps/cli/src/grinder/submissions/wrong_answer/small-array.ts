// Has room for only 1,000 rows.
import { solveText } from "@gridwright/grinder";
import { readAll } from "../../../portable/read-all.js";

readAll().then((input) => {
  const floors = solveText(input).trimEnd().split("\n\n");
  process.stdout.write(`${floors.map((floor) => floor.split("\n", 1000).join("\n")).join("\n\n")}\n`);
});
