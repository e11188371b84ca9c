// Commander loads `node:child_process` to run subcommands that are other programs. There are none here, and
// loading it takes a tenth of the command's start-up.
export {};
