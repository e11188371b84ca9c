import type { AnyAnswer, Contest, Problem } from "@gridwright/io-core";
import { Argument, type Command, Option } from "commander";
import type { FlagHelp, Flags } from "./flags.js";
import type { Io } from "./io/io.js";

/** What the verbs of one problem work with. */
export interface Context {
  readonly io: Io;
  readonly problem: Problem;
  /** On demand, so that the verbs with no use for it start no slower. */
  loadContest(): Promise<Contest<unknown, AnyAnswer>>;
}

export interface VerbArgument {
  /** `<input>` must be given, `[file]` may be, and `<files...>` is one or more. */
  readonly usage: string;
  readonly help: string;
  readonly parse?: (text: string) => string;
}

export const FILE_ARGUMENT: VerbArgument = {
  usage: "[file]",
  help: "the input; standard input if it is missing or -",
};

/** One thing that the command does with a problem, such as `solve`. `Values` is what its flags give. */
export interface Verb<Values = unknown> {
  readonly name: string;
  readonly summary: string;
  /** Each is the arguments after the verb. */
  readonly examples: readonly string[];
  /** In place of the line of usage that the arguments would give. */
  readonly usage?: string;
  readonly arguments?: readonly VerbArgument[];
  readonly flags: Flags<Values>;
  /** Returns the exit code. */
  run(args: readonly string[], flags: Values): Promise<number>;
}

/** A flag of any type. */
interface AnyFlag extends FlagHelp {
  readonly parse?: (text: string) => unknown;
  readonly choices?: readonly string[];
  readonly default?: unknown;
}

function addFlag(command: Command, name: string, flag: AnyFlag): void {
  const option = new Option(flag.usage, flag.help);
  if (option.attributeName() !== name) throw new Error(`${flag.usage} cannot fill the field ${name}`);
  if (flag.help === undefined) option.hideHelp();
  if (flag.parse) option.argParser(flag.parse);
  if (flag.choices) option.choices(flag.choices);
  if (flag.default !== undefined) option.default(flag.default);
  if (flag.conflicts) option.conflicts([...flag.conflicts]);
  if (flag.admitsUnknown)
    command.on(`option:${option.name()}`, () => command.allowUnknownOption().allowExcessArguments());
  command.addOption(option);
}

/** Adds a verb to its problem's command. `onEnd` gets the exit code, if that verb is the one that runs. */
export function addVerb(parent: Command, verb: Verb, onEnd: (exitCode: number) => void): void {
  const command = parent.command(verb.name).description(verb.summary);
  if (verb.usage) command.usage(verb.usage);
  for (const { usage, help, parse } of verb.arguments ?? []) {
    const argument = new Argument(usage, help);
    command.addArgument(parse ? argument.argParser(parse) : argument);
  }
  for (const [name, flag] of Object.entries<AnyFlag>(verb.flags)) addFlag(command, name, flag);
  const examples = verb.examples.map((example) => `  gridwright ${parent.name()} ${verb.name} ${example}`);
  command.addHelpText("after", `\nExample${examples.length > 1 ? "s" : ""}:\n${examples.join("\n")}`);
  command.action(async () => onEnd(await verb.run(command.args, command.opts())));
}
