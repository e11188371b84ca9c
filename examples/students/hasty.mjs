// A wrong solution of grinder, for trying `stress` and `mark`. It lays the belts in any order.
import { readFileSync } from "node:fs";

const [, ...lines] = readFileSync(0, "utf8").trim().split("\n");
const answers = lines.map((line) => {
  const [rows, cols, up, right, down, left] = line.split(" ").map(Number);
  if (up < rows - 1 || right < cols - 1) return "impossible";
  const belts = "R".repeat(right) + "D".repeat(down) + "L".repeat(left) + "U".repeat(up);
  const cells = `${belts.slice(0, cols - 1)}*${belts.slice(cols - 1)}`;
  return cells.match(new RegExp(`.{${cols}}`, "g")).join("\n");
});
console.log(answers.join("\n\n"));
