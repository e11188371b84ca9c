import { extras } from "#extras";
import { problem } from "#problem";
import { run } from "./program.js";

run({ problem, extras });
