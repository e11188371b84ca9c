#!/usr/bin/env node
// Each puzzle has a bundle of its own. On small input, compiling the others would take longer than solving.
const argv = process.argv.slice(2);
const names = Object.keys(PROBLEMS);
const bundle = `./${argv.find((argument) => names.includes(argument)) ?? names[0]}.js`;
const { main, processIo }: typeof import("./main.js") = require(bundle);

main(argv, processIo).then((exitCode) => {
  process.exitCode = exitCode;
});
