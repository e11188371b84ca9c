// Makes a floor of the largest size for each case, however small.
import { parse, solve } from "@gridwright/grinder";
import { readAll } from "../../../portable/read-all.js";

readAll().then((input) => {
  const floors = parse(input).map((puzzle) => {
    const cells = Array.from({ length: 200_000 }, () => "");
    const answer = solve(puzzle);
    for (const [index, cell] of [...(answer.status === "solved" ? answer.floor : "impossible")].entries())
      cells[index] = cell;
    return cells.join("");
  });
  process.stdout.write(`${floors.join("\n\n")}\n`);
});
