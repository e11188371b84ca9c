import { run } from "../program.js";
import { addVerbs } from "../rotation/extras.js";

run("rotation", addVerbs);
