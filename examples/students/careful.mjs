// A right solution of grinder, for trying `stress` and `mark`.
import { readFileSync } from "node:fs";

const [count, ...numbers] = readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
const answers = [];
for (let index = 0; index < count; index++) answers.push(solve(numbers.slice(6 * index, 6 * index + 6)));
console.log(answers.join("\n\n"));

function solve([rows, cols, up, right, down, left]) {
  if (up < rows - 1 || right < cols - 1) return "impossible";
  // A staircase leads to the grinder. West of it go the spare R and the D, and east of it the spare U and the L.
  const west = ("R".repeat(right - cols + 1) + "D".repeat(down)).split("");
  const east = ("U".repeat(up - rows + 1) + "L".repeat(left)).split("");
  const lines = [];
  for (let row = 0, end = cols - 1; row < rows; row++) {
    const start = Math.min(end, west.length);
    const before = west.splice(west.length - start).join("");
    const after = east.splice(east.length - (cols - 1 - end)).join("");
    lines.push(`${before}${"R".repeat(end - start)}${row === 0 ? "*" : "U"}${after}`);
    end = start;
  }
  return lines.join("\n");
}
