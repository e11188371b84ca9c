import { addVerbs } from "../grinder/extras.js";
import { run } from "../program.js";

run("grinder", addVerbs);
