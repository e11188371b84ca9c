// The command, as it is built for one problem.
import { Command, CommanderError } from "commander";
import { problem } from "#problem";
import { verbs } from "#verbs";
import manifest from "../package.json" with { type: "json" };
import { EXIT, messageOf } from "./exit.js";
import { type Io, note } from "./io/io.js";
import { isTestlibCall, tellTestlib } from "./judge/testlib.js";
import { addVerb, type Context } from "./verb.js";

export { processIo } from "./io/process-io.js";

const ownContest: Context["loadContest"] = async () => (await import("#contest")).contest;

/** Runs a command line, and returns its exit code. `loadContest` can give another test set than the problem's own. */
export async function main(
  argv: readonly string[],
  io: Io,
  loadContest: Context["loadContest"] = ownContest,
): Promise<number> {
  let exitCode: number = EXIT.done;
  const program = new Command("gridwright")
    .description("Solvers, checkers and generators for three grid puzzles from programming contests.")
    .version(manifest.version)
    .exitOverride()
    .configureOutput({ writeOut: io.print, writeErr: io.writeError, outputError() {} })
    .addHelpText("after", "\nExample:\n  gridwright rotation solve boards.txt");
  for (const [name, summary] of Object.entries(PROBLEMS)) {
    const command = program.command(name).description(summary);
    if (name !== problem.name) continue;
    for (const verb of verbs({ io, problem, loadContest }))
      addVerb(command, verb, (code) => {
        exitCode = code;
      });
  }
  try {
    await program.parseAsync(argv, { from: "user" });
    return io.interruptCode() ?? exitCode;
  } catch (error) {
    return fail(argv, io, error);
  }
}

function fail(argv: readonly string[], io: Io, error: unknown): number {
  let message = messageOf(error);
  if (error instanceof CommanderError) {
    // Commander also throws once it has printed the help or the version.
    if (error.exitCode === 0) return EXIT.done;
    if (error.code === "commander.help") return EXIT.badInput;
    message = `${messageOf(error.message.replace(/^error: /, ""))}\nAdd --help to see the usage.`;
  }
  // To testlib, exit code 2 would blame the contestant.
  if (isTestlibCall(argv)) return tellTestlib(io, { outcome: "failed", reason: message });
  note(io, message);
  return EXIT.badInput;
}
