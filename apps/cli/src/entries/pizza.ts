import { addVerbs } from "../pizza/extras.js";
import { run } from "../program.js";

run("pizza", addVerbs);
