import { printable } from "@gridwright/io-core";
import { Command, CommanderError } from "commander";
import manifest from "../package.json" with { type: "json" };
import { EXIT, Failure } from "./exit.js";
import type { Served } from "./extras.js";
import { note, writeError } from "./io/messages.js";
import { print } from "./io/output.js";
import { reportTestlibFailure } from "./judge/testlib.js";
import { addBundle } from "./verbs/bundle.js";
import { addCheck } from "./verbs/check.js";
import { addMark, addPackage, addStatement, addStress } from "./verbs/contest.js";
import { addGenerate } from "./verbs/generate.js";
import { addShow } from "./verbs/show.js";
import { addSolve } from "./verbs/solve.js";
import { addValidate } from "./verbs/validate.js";

function addVerbs(command: Command, served: Served): void {
  addSolve(command, served);
  served.extras.addVerbs?.(command);
  for (const add of [
    addCheck,
    addValidate,
    addGenerate,
    addShow,
    addStress,
    addMark,
    addStatement,
    addPackage,
    addBundle,
  ])
    add(command, served);
}

/** Runs the command line, with the verbs of the one puzzle that it names. */
export function run(served: Served): void {
  const args = process.argv.slice(2);
  const program = new Command("gridwright")
    .description("Solvers, checkers and generators for three grid puzzles from programming contests.")
    .version(manifest.version)
    .exitOverride()
    .configureOutput({ writeOut: print, writeErr: writeError, outputError() {} })
    .addHelpText("after", "\nExample:\n  gridwright rotation solve boards.txt");
  for (const [name, summary] of Object.entries(PROBLEMS)) {
    const command = program.command(name).description(summary);
    if (name === served.problem.name) addVerbs(command, served);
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
  if (reportTestlibFailure(args, message)) return;
  note(message);
  process.exitCode = EXIT.badInput;
}
