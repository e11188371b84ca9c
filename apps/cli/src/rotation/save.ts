import { accessSync, constants, type Stats, statSync } from "node:fs";
import { dirname } from "node:path";
import { printable } from "@gridwright/io-core";
import { type Answer, format, formatJson } from "@gridwright/rotation";
import { EXIT, Failure } from "../exit.js";
import { describeSystemError, STANDARD_INPUT } from "../io/input.js";
import { note } from "../io/messages.js";

/** Milliseconds between two looks for news. */
const SAVE_INTERVAL = 2000;

const statsOf = (path: string): Stats | undefined => statSync(path, { throwIfNoEntry: false });

const cannotWrite = (path: string, error: unknown): string =>
  `${printable(path)}: cannot write the file: ${describeSystemError(error)}`;

/** Fails before the search, and not hours into it. `kept` are the files that must not be replaced. */
export function requireSavable(path: string, kept: readonly (string | undefined)[]): void {
  try {
    if (path === STANDARD_INPUT) throw new Error("--save needs a file's name");
    const target = statsOf(path);
    if (target && !target.isFile()) throw new Error("it is not an ordinary file");
    const others = kept.map((other) => (other === undefined ? undefined : statsOf(other)));
    if (target && others.some((other) => other?.ino === target.ino && other.dev === target.dev))
      throw new Error("the command reads it, and saving would lose what it holds");
    accessSync(dirname(path), constants.W_OK);
  } catch (error) {
    throw new Failure(cannotWrite(path, error));
  }
}

/** Keeps a file up to date with the best answers. The file is whole at every moment, and answers every board. */
export class Saver {
  private readonly answers: Answer[] = [];
  private missing: number;
  private hasNews = false;
  private hasFailed = false;
  private writing = Promise.resolve();
  private readonly timer = setInterval(() => this.save(), SAVE_INTERVAL).unref();

  /** `firstCase` is the number of the first board. JSON is saved only if it is what the command prints. */
  constructor(
    private readonly path: string,
    private readonly isJson: boolean,
    private readonly firstCase: number,
    boards: number,
  ) {
    this.missing = boards;
  }

  take(index: number, answer: Answer): void {
    const isFirst = this.answers[index] === undefined;
    this.answers[index] = answer;
    this.hasNews = true;
    if (isFirst && --this.missing === 0) this.save();
  }

  /** Saves the final answers. A failure is reported by the exit code, since they must still be printed. */
  async close(answers: readonly (Answer | undefined)[]): Promise<void> {
    clearInterval(this.timer);
    for (const [index, answer] of answers.entries()) if (answer) this.take(index, answer);
    this.save();
    await this.writing;
    if (this.hasFailed) process.exitCode ||= EXIT.badInput;
  }

  private save(): void {
    this.writing = this.writing.then(async () => {
      if (!this.hasNews || this.missing > 0) return;
      this.hasNews = false;
      const chunks = this.isJson ? formatJson(this.answers, this.firstCase) : format(this.answers);
      const bytes = Buffer.concat([...chunks]);
      try {
        const { default: writeAtomically } = await import("write-file-atomic");
        await writeAtomically(this.path, bytes);
        this.hasFailed = false;
      } catch (error) {
        // A full disk may have room again later, so the search goes on.
        if (!this.hasFailed) note(`warning: ${cannotWrite(this.path, error)}`);
        this.hasFailed = this.hasNews = true;
      }
    });
  }
}
