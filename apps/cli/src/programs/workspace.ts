import { cpSync, mkdirSync, mkdtempSync } from "node:fs";
import { join, sep } from "node:path";
import { bytesIn, removeFolder } from "./disk.js";
import type { Sandbox } from "./sandbox.js";

/** With a new time, a student's file would pass for one that the program wrote. */
const WHOLE = { recursive: true, preserveTimestamps: true };

/** A copy of one student's files, in which the compiler and the programs run. Each run finds it as it was saved. */
export class Workspace {
  /** The student's files, and what the compiler made of them. */
  readonly root: string;
  /** The program's folder for temporary files. */
  readonly temporary: string;
  private readonly live: string;
  private readonly saved: string;

  /** `folder` is empty. Without a `sandbox` the programs have the user's rights. */
  constructor(
    private readonly folder: string,
    readonly sandbox: Sandbox | undefined,
  ) {
    this.live = join(folder, "live");
    this.saved = join(folder, "saved");
    this.root = join(this.live, "student");
    this.temporary = join(this.live, "temporary");
    for (const path of [this.root, this.temporary]) mkdirSync(path, { recursive: true });
  }

  /** An empty folder. Its name is hidden, so no student's file has it. */
  newFolder(): string {
    return mkdtempSync(join(this.root, ".build-"));
  }

  save(): void {
    cpSync(this.root, this.saved, WHOLE);
  }

  /** Takes back all that a run wrote. */
  restore(): void {
    removeFolder(this.live);
    mkdirSync(this.temporary, { recursive: true });
    cpSync(this.saved, this.root, WHOLE);
  }

  bytes(most?: number): number {
    return bytesIn(this.live, most);
  }

  /** Names the student's files in a message as the student does. */
  withOwnPaths(message: string): string {
    return message.replaceAll(`file://${this.root}/`, "").replaceAll(this.root + sep, "");
  }

  remove(): void {
    removeFolder(this.folder);
  }
}
