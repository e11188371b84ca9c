import { counted, printable } from "@gridwright/io-core";
import { EXIT } from "../exit.js";
import { type Io, note } from "../io/io.js";
import { wipeProgress } from "../io/long-run.js";
import type { Checker } from "../judge/checker.js";
import { type LimitFlags, withRuns } from "../programs/trial.js";
import type { Context } from "../verb.js";
import { Keeper } from "./keep.js";
import { type Marking, markStudent } from "./mark-student.js";
import type { Row } from "./marks.js";
import { findStudents, studentCalled } from "./students.js";
import { formatRows, type MarksFormat } from "./table.js";
import { readTestFiles } from "./test-files.js";
import { Toolbox } from "./toolbox.js";

export interface MarkFlags extends LimitFlags {
  readonly input?: readonly string[];
  readonly only?: readonly string[];
  readonly keep?: string;
  readonly format: MarksFormat;
  readonly unconfined?: boolean;
}

function noteRow(io: Io, place: string, { entry, verdict, message }: Row): void {
  const detail = message?.split("\n").map((line) => `\n  ${printable(line)}`) ?? [];
  wipeProgress(io);
  note(io, `${place}${entry && `, ${printable(entry)}`}: ${verdict}${detail.join("")}`);
}

/** Returns the exit code. An error of ours ends the run, after the rows that are finished have been printed. */
export async function mark(
  context: Context,
  checker: Checker,
  paths: readonly string[],
  options: MarkFlags & { readonly isScored: boolean },
): Promise<number> {
  const { io, problem, loadContest } = context;
  const { input, only, keep, format, isScored } = options;
  const everyone = await findStudents(paths, keep);
  const students = only ? [...new Set(only.map((name) => studentCalled(name, everyone)))] : everyone;
  const files = input ? await readTestFiles(io, checker, input) : [...(await loadContest()).testSet()];
  const secrets = [...paths, ...(input ?? []), ...(keep ? [keep] : [])];

  const rows: Row[] = [];
  let done = 0;
  let step = "starting";
  const place = (): string => `${done + 1} of ${students.length}: ${printable(students[done].name)}`;
  const progress: Pick<Marking, "onStatus" | "onRow"> = {
    onStatus(status) {
      step = status;
    },
    onRow(row) {
      rows.push(row);
      noteRow(io, place(), row);
    },
  };
  try {
    await withRuns(
      context,
      options,
      () => `${place()}, ${step}`,
      async (settings) => {
        const toolbox = options.unconfined
          ? Toolbox.unconfined(settings)
          : await Toolbox.confined(settings, secrets);
        const keeper = keep === undefined ? undefined : new Keeper(keep, problem, files, everyone);
        const marking = { settings: { ...settings, checker }, toolbox, files, isScored, keeper, ...progress };
        for (const student of students) {
          await markStudent(marking, student);
          if (settings.signal.aborted) break;
          done++;
        }
      },
    );
  } finally {
    if (rows.length > 0) await io.print(formatRows(rows, format));
    if (done < students.length && (rows.length > 0 || io.interruptCode()))
      note(io, `Stopped, with ${counted(students.length - done, "student")} not finished.`);
  }
  return rows.every(({ ok }) => ok) ? EXIT.done : EXIT.no;
}
