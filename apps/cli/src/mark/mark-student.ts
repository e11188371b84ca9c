// Marking one student, apart from all the others.
import { join } from "node:path";
import { printable, type TestFile } from "@gridwright/io-core";
import type { Program } from "../programs/execution.js";
import { runTrial, type Trial, type TrialSettings } from "../programs/trial.js";
import { minimize } from "../stress/minimize.js";
import { describeFailure } from "../stress/report.js";
import { findPrograms, type Submission } from "./find-programs.js";
import type { Keeper, Shelf } from "./keep.js";
import { addUp, type FileMark, markFile, type Row } from "./marks.js";
import type { Student } from "./students.js";
import { groupsAsText } from "./table.js";
import type { Toolbox } from "./toolbox.js";

/** Each run of a program that sleeps takes ten times the limit, so after this many it is run no more. */
const MAX_SLEEPS = 3;

/** All that stays the same from one student to the next. */
export interface Marking {
  readonly settings: TrialSettings;
  readonly toolbox: Toolbox;
  readonly files: readonly TestFile[];
  readonly isScored: boolean;
  readonly keeper?: Keeper;
  onStatus(status: string): void;
  /** Gets each row as soon as it is complete. */
  onRow(row: Row): void;
}

/** The first file that a program failed on. */
interface FirstFault {
  readonly program: Program;
  readonly origin: string;
  readonly found: Trial;
  /** The seconds of the slowest run before it. */
  readonly slowest: number;
}

interface Runs {
  readonly marks: readonly FileMark[];
  readonly fault?: FirstFault;
}

async function runAll(
  { settings, files, onStatus }: Marking,
  submission: Submission,
  shelf?: Shelf,
): Promise<Runs> {
  if ("obstacle" in submission)
    return { marks: files.map(({ group }) => ({ group, ...submission.obstacle, points: 0 })) };
  const marks: FileMark[] = [];
  let fault: FirstFault | undefined;
  let slowest = 0;
  let sleeps = 0;
  for (const file of files) {
    if (sleeps === MAX_SLEEPS) {
      const message = `${file.group}/${file.name}: not run, since the program slept through ${MAX_SLEEPS} other files`;
      marks.push({ group: file.group, verdict: "too slow", message, points: 0 });
      continue;
    }
    onStatus(`file ${marks.length + 1} of ${files.length}`);
    const trial = await runTrial(settings, submission.program, file.puzzles);
    if (settings.signal.aborted) break;
    if (trial.outcome !== "ok")
      fault ??= { program: submission.program, origin: `${file.group}/${file.name}`, found: trial, slowest };
    slowest = Math.max(slowest, trial.execution.seconds);
    if (trial.execution.cutOff === "clock" && trial.execution.seconds < settings.seconds / 2) sleeps++;
    marks.push(markFile(file.group, file.name, trial));
    shelf?.saveOutput(file, trial.execution.output);
  }
  return { marks, fault };
}

/** What `stress` would say of the fault. */
async function explain({ settings, onStatus }: Marking, fault: FirstFault, shelf: Shelf): Promise<string> {
  onStatus(`shrinking ${fault.origin}`);
  const shrunk = await minimize(settings, fault.program, fault.found, fault.slowest);
  const path = shelf.saveFailing(settings.problem.formatInput(shrunk.puzzles));
  const setting = { color: false, inputPlace: `in ${path}`, showsInput: true };
  return describeFailure(settings, { ...fault, shrunk }, setting);
}

function heading({ student, entry, verdict, points }: Row): string {
  return `${printable(entry ? `${student}, ${entry}` : student)}: ${verdict}, ${+points.toFixed(2)} points\n`;
}

/** Gives the student at least one row, and a report if there is a keeper, unless the run is interrupted. */
export async function markStudent(marking: Marking, student: Student): Promise<void> {
  const { settings, toolbox, isScored, keeper } = marking;
  const workspace = toolbox.newWorkspace();
  marking.onStatus("compiling");
  const submissions = await findPrograms(student, workspace, toolbox);
  if (settings.signal.aborted) return;
  workspace.save();
  const entries = submissions.map(({ entry }) => entry);
  const shelves = keeper?.shelvesFor(student, entries) ?? [];
  const sections: string[] = [];
  for (const [at, submission] of submissions.entries()) {
    const { entry } = submission;
    const { marks, fault } = await runAll(marking, submission, shelves[at]);
    if (settings.signal.aborted) return;
    const program = entry ? join(student.path, entry) : student.path;
    const row = { student: student.name, program, entry, ...addUp(marks, isScored) };
    marking.onRow(row);
    sections.push(heading(row), row.hasRun ? groupsAsText(row) : `${row.message}\n`);
    if (keeper && fault) sections.push(await explain(marking, fault, shelves[at]));
  }
  keeper?.saveReport(student, sections.join("\n"));
  workspace.remove();
}
