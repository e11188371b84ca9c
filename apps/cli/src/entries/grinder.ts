import { run } from "../program.js";
import { addVerbs } from "../puzzles/grinder.js";

run("grinder", addVerbs);
