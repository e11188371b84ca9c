import { run } from "../program.js";
import { addVerbs } from "../puzzles/rotation.js";

run("rotation", addVerbs);
