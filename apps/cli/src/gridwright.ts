#!/usr/bin/env node
import { printable } from "@gridwright/io-core";
import { Command, CommanderError } from "commander";
import manifest from "../package.json" with { type: "json" };
import { EXIT, Failure } from "./exit.js";
import { reportCheckerFailure } from "./verbs/check.js";

interface PuzzleCommand {
  readonly summary: string;
  readonly load: () => Promise<{ addVerbs(command: Command): void }>;
}

const PUZZLES: Readonly<Record<string, PuzzleCommand>> = {
  pizza: {
    summary: "the smallest board that meets pattern clues (Chocolate Fix)",
    load: () => import("./puzzles/pizza.js"),
  },
  grinder: {
    summary: "conveyor belts that drain every cell to one corner",
    load: () => import("./puzzles/grinder.js"),
  },
  rotation: {
    summary: "sort a board by turning 2×2 blocks, in few moves (Twiddle)",
    load: () => import("./puzzles/rotation.js"),
  },
};

async function main(args: string[]): Promise<void> {
  const program = new Command("gridwright")
    .description("Solvers, checkers and generators for three grid puzzles from programming contests.")
    .version(manifest.version)
    .exitOverride()
    .configureOutput({ outputError() {} })
    .addHelpText("after", "\nExample:\n  gridwright rotation solve boards.txt");
  for (const [name, { summary, load }] of Object.entries(PUZZLES)) {
    const command = program.command(name).description(summary);
    // Only a puzzle that is named gets loaded.
    if (args.includes(name)) (await load()).addVerbs(command);
  }
  await program.parseAsync(args, { from: "user" });
}

function messageOf(error: unknown): string {
  if (error instanceof Failure) return error.message;
  if (error instanceof CommanderError)
    return `gridwright: ${error.message.replace(/^error: /, "")}\nAdd --help to see the usage.`;
  return `gridwright: ${error instanceof Error ? error.message : error}`;
}

const args = process.argv.slice(2);
main(args).catch((error: unknown) => {
  if (error instanceof CommanderError && (error.exitCode === 0 || error.code === "commander.help")) {
    process.exitCode = error.exitCode === 0 ? EXIT.done : EXIT.badInput;
    return;
  }
  const message = messageOf(error).split("\n").map(printable).join("\n");
  if (reportCheckerFailure(args, message)) return;
  process.stderr.write(`${message}\n`);
  process.exitCode = EXIT.badInput;
});
