// `--save FILE`. The search starts from FILE, and FILE only gets better.

import { statSync } from "node:fs";
import type { Answer } from "@gridwright/rotation";
import type { Cases } from "../cases.js";
import { type Io, note } from "../io/io.js";
import { cannotWrite } from "../io/output.js";
import { readBeforeReplacing, realPathOf, replaceFile } from "../io/replace-file.js";
import type { Case } from "./reader.js";
import { covering, merged, readSaved, type SavedAnswers, writeSaved } from "./saved-answers.js";

/** Milliseconds between two looks for news. */
const SAVE_INTERVAL = 2000;

const ignore = (): void => {};

/** Commands that share a file take turns to save. One that was killed at it loses its lock once that is stale. */
const LOCKING = {
  realpath: false,
  stale: 5000,
  retries: { retries: 300, factor: 1, minTimeout: 100 },
  onCompromised: ignore,
};

/** Changes whenever the file does. */
function versionOf(path: string): string {
  const stats = statSync(path, { bigint: true, throwIfNoEntry: false });
  return stats ? `${stats.ino} ${stats.mtimeNs} ${stats.size}` : "";
}

/** Keeps a file up to date with the best answers. */
export class Saver {
  /** What the file held at its `version`. */
  private saved: SavedAnswers | undefined;
  private version = "";
  private readonly found: Answer[] = [];
  private missing: number;
  private hasNews = false;
  private hasFailed = false;
  private writing = Promise.resolve();
  private readonly timer = setInterval(() => this.save(), SAVE_INTERVAL).unref();

  private constructor(
    private readonly io: Io,
    private readonly path: string,
    private readonly searched: Cases<Case>,
    private readonly wantsJson: boolean,
  ) {
    this.missing = searched.puzzles.length;
  }

  /** Throws a `Failure` now, and not hours into the search, if the file cannot be written or holds something else. */
  static async open(io: Io, path: string, searched: Cases<Case>, wantsJson: boolean): Promise<Saver> {
    // Past a limit on file size the write must just fail, as on a full disk. The lock's library would end the process.
    if (process.platform !== "win32") process.off("SIGXFSZ", ignore).on("SIGXFSZ", ignore);
    const saver = new Saver(io, path, searched, wantsJson);
    await saver.read();
    return saver;
  }

  /** The file's answers to the boards that are to be searched, if it has any. */
  get start(): readonly Answer[] | undefined {
    const { saved, searched } = this;
    return saved?.answers.slice(searched.first - saved.first).slice(0, searched.puzzles.length);
  }

  /** `index` counts among the boards that are searched. */
  take(index: number, answer: Answer): void {
    const isFirst = this.found[index] === undefined;
    this.found[index] = answer;
    this.hasNews = true;
    if (!isFirst) return;
    this.missing--;
    if (this.missing === 0) this.save();
  }

  /** Saves the final answers. Returns whether that worked, and does not throw, since they must still be printed. */
  async close(answers: readonly (Answer | undefined)[]): Promise<boolean> {
    clearInterval(this.timer);
    for (const [index, answer] of answers.entries()) if (answer) this.take(index, answer);
    this.save();
    await this.writing;
    return !this.hasFailed;
  }

  private async read(): Promise<void> {
    const { path, searched } = this;
    try {
      const version = versionOf(path);
      const saved = readBeforeReplacing(path, "answers to these boards", (text) => readSaved(text, searched));
      this.saved = saved && (await covering(saved, searched));
      this.version = version;
    } catch (error) {
      throw cannotWrite(path, error);
    }
  }

  private save(): void {
    this.writing = this.writing.then(async () => {
      if (!this.hasNews || this.missing > 0) return;
      try {
        const { lock } = await import("proper-lockfile");
        const unlock = await lock(realPathOf(this.path), LOCKING);
        try {
          await this.write();
        } finally {
          await unlock();
        }
        this.hasFailed = false;
      } catch (error) {
        // A full disk may have room again later, so the search goes on.
        if (!this.hasFailed) note(this.io, `warning: ${cannotWrite(this.path, error).message}`);
        this.hasFailed = true;
      }
    });
  }

  private async write(): Promise<void> {
    const { path, found, searched } = this;
    // Another command may have saved meanwhile.
    if (versionOf(path) !== this.version) await this.read();
    const before = this.saved ?? { first: searched.first, answers: found, isJson: false };
    // Only JSON holds what has been proven, so a file in JSON stays so.
    const after = { ...merged(before, found, searched.first), isJson: before.isJson || this.wantsJson };
    replaceFile(path, writeSaved(after));
    this.saved = after;
    this.version = versionOf(path);
    this.hasNews = false;
  }
}
