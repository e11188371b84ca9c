// Passes over each clue whose subject is two wildcards.
import { formatInput, parse, solveText } from "@gridwright/pizza";
import { readAll } from "../../../portable/read-all.js";

readAll().then((input) => {
  const puzzles = parse(input).map(({ size, clues }) => ({
    size,
    clues: clues.filter(({ sauce, topping }) => sauce + topping !== "**"),
  }));
  process.stdout.write(solveText(formatInput(puzzles)));
});
