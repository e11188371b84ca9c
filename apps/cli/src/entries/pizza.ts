import { run } from "../program.js";
import { addVerbs } from "../puzzles/pizza.js";

run("pizza", addVerbs);
