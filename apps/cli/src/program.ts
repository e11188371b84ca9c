import { printable } from "@gridwright/io-core";
import { Command, CommanderError } from "commander";
import manifest from "../package.json" with { type: "json" };
import { EXIT, Failure } from "./exit.js";
import { PUZZLES } from "./puzzle-names.js";
import { reportCheckerFailure } from "./verbs/check.js";

/** Runs the command line, with the verbs of the one puzzle that it names. */
export function run(puzzle: keyof typeof PUZZLES, addVerbs: (command: Command) => void): void {
  const args = process.argv.slice(2);
  const program = new Command("gridwright")
    .description("Solvers, checkers and generators for three grid puzzles from programming contests.")
    .version(manifest.version)
    .exitOverride()
    .configureOutput({ outputError() {} })
    .addHelpText("after", "\nExample:\n  gridwright rotation solve boards.txt");
  for (const [name, summary] of Object.entries(PUZZLES)) {
    const command = program.command(name).description(summary);
    if (name === puzzle) addVerbs(command);
  }
  program.parseAsync(args, { from: "user" }).catch((error: unknown) => fail(args, error));
}

function messageOf(error: unknown): string {
  if (error instanceof Failure) return error.message;
  if (error instanceof CommanderError)
    return `gridwright: ${error.message.replace(/^error: /, "")}\nAdd --help to see the usage.`;
  return `gridwright: ${error instanceof Error ? error.message : error}`;
}

function fail(args: readonly string[], error: unknown): void {
  if (error instanceof CommanderError && (error.exitCode === 0 || error.code === "commander.help")) {
    process.exitCode = error.exitCode === 0 ? EXIT.done : EXIT.badInput;
    return;
  }
  const message = messageOf(error).split("\n").map(printable).join("\n");
  if (reportCheckerFailure(args, message)) return;
  process.stderr.write(`${message}\n`);
  process.exitCode = EXIT.badInput;
}
