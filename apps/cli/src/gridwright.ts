#!/usr/bin/env node
// Each puzzle has a bundle of its own. On small input, compiling the others would take longer than solving.
const names = Object.keys(PROBLEMS);
const bundle = `./${process.argv.slice(2).find((argument) => names.includes(argument)) ?? names[0]}.js`;
require(bundle);
