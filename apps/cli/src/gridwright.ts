#!/usr/bin/env node
// Each puzzle has a bundle of its own. On small input, compiling the other two would take longer than solving.
import { PUZZLES } from "./puzzle-names.js";

const names = Object.keys(PUZZLES);
const bundle = `./${process.argv.slice(2).find((argument) => names.includes(argument)) ?? names[0]}.js`;
require(bundle);
