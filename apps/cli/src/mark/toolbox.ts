// The sandbox and the compilers. Each is tried before any student's program is, so that a fault of theirs is never a student's.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Language, Tool } from "../languages/language.js";
import {
  COMPILER_LIMITS,
  type Compiling,
  compile,
  compilerExcerpt,
  findTool,
  programOf,
} from "../programs/compile.js";
import { LaunchError } from "../programs/runner.js";
import { Sandbox } from "../programs/sandbox.js";
import { findOnPath } from "../programs/startable.js";
import { Workspace } from "../programs/workspace.js";

const OR_TRUST =
  "With --unconfined the programs run with your own rights, so give that only if you trust them";

function findSandbox(secrets: readonly string[]): Sandbox {
  const bwrap = process.platform === "linux" ? findOnPath("bwrap") : undefined;
  if (bwrap) return new Sandbox(bwrap, secrets);
  const remedy =
    process.platform === "linux"
      ? 'is not installed. Get it with "apt install bubblewrap" or "dnf install bubblewrap"'
      : "runs only on Linux. Mark on Linux, such as in WSL 2 or a virtual machine";
  throw new Error(`mark confines each program with bubblewrap, which ${remedy}.\n${OR_TRUST}`);
}

export class Toolbox {
  private readonly tools = new Map<Language, Tool | undefined>();

  private constructor(
    readonly compiling: Compiling,
    private readonly sandbox: Sandbox | undefined,
  ) {}

  static unconfined(compiling: Compiling): Toolbox {
    return new Toolbox(compiling, undefined);
  }

  /** No program will see the files and folders in `secrets`. Throws if bubblewrap does not work here. */
  static async confined(compiling: Compiling, secrets: readonly string[]): Promise<Toolbox> {
    const toolbox = new Toolbox(compiling, findSandbox(secrets));
    const program = { command: ["true"], workspace: toolbox.newWorkspace() };
    await compiling.runner.run(program, "", COMPILER_LIMITS, compiling.signal).catch((error) => {
      if (!(error instanceof LaunchError)) throw error;
      throw new Error(
        `mark confines each program with bubblewrap, which does not work here: ${error.message}\nIt needs user namespaces, which a container may forbid. On Ubuntu, AppArmor needs a profile that allows them.\n${OR_TRUST}`,
      );
    });
    return toolbox;
  }

  newWorkspace(): Workspace {
    return new Workspace(this.compiling.runner.newFolder(), this.sandbox);
  }

  /** Undefined if none is installed. Throws if one is, but fails on a program that is right. */
  async toolFor(language: Language): Promise<Tool | undefined> {
    if (this.tools.has(language)) return this.tools.get(language);
    const tool = findTool(language);
    const fault = tool && (await this.faultOf(language, tool));
    if (tool && fault !== undefined && !this.compiling.signal.aborted) {
      const where = this.sandbox ? " under bubblewrap" : "";
      throw new Error(`${tool.path} fails${where} even on an empty program:\n${compilerExcerpt(fault)}`);
    }
    this.tools.set(language, tool);
    return tool;
  }

  private async faultOf(language: Language, tool: Tool): Promise<string | undefined> {
    const { runner, signal } = this.compiling;
    const workspace = this.newWorkspace();
    const source = `Main${language.extensions[0]}`;
    writeFileSync(join(workspace.root, source), language.sample);
    const files = { root: workspace.root, sources: [source], others: [], isInPlace: false };
    const [{ command, error }] = await compile(language, tool, files, { ...this.compiling, workspace });
    if (!command) return error ?? "it finds no main function";
    const { cutOff, crash, errors } = await runner.run(
      { ...programOf(command, tool), workspace },
      "",
      COMPILER_LIMITS,
      signal,
    );
    workspace.remove();
    return (cutOff ?? crash) && `${cutOff ?? crash}\n${errors}`;
  }
}
