import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { setImmediate as pause } from "node:timers/promises";
import { counted, printable } from "@gridwright/io-core";
import { Failure } from "../exit.js";
import type { Served } from "../extras.js";
import { describeSystemError } from "../io/input.js";
import { longRun } from "../io/long-run.js";
import { note } from "../io/messages.js";
import { contents, type Entry } from "./contents.js";

function writing<T>(path: string, write: () => T): T {
  try {
    return write();
  } catch (error) {
    throw new Failure(`${path}: cannot write the package: ${describeSystemError(error)}`);
  }
}

/** Undefined if it was interrupted. */
function gather(served: Served): Promise<Entry[] | undefined> {
  let status = "";
  return longRun(
    () => `answering ${status}`,
    async (signal) => {
      for (const steps = contents(served); !signal.aborted; await pause()) {
        const step = steps.next();
        if (step.done) return step.value;
        status = step.value;
      }
      return undefined;
    },
  );
}

export async function writePackage(served: Served, folder: string): Promise<void> {
  writing(folder, () => {
    mkdirSync(folder, { recursive: true });
    if (readdirSync(folder).length > 0) throw new Error("the folder is not empty");
  });
  // All is made before any is written, so that Ctrl-C leaves no half of a package.
  const entries = await gather(served);
  if (!entries) return;
  for (const [name, text] of entries) {
    const path = join(folder, name);
    writing(path, () => {
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, text, { flag: "wx", mode: text.startsWith("#!") ? 0o755 : 0o644 });
    });
  }
  const tests = entries.filter(([name]) => name.endsWith(".in")).length;
  note(`Wrote ${counted(tests, "test file")} and the rest of the package to ${printable(folder)}`);
  if (!/^[a-z0-9]+$/.test(basename(resolve(folder))))
    note("warning: Kattis takes only small letters and digits in the name of a package's folder");
}
