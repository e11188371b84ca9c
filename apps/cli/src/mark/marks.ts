// What a program's trials add up to, and the table of all the programs.

import { type Cell, figure, type Table } from "../io/table.js";
import { MIB } from "../judge/limits.js";
import { adviceOn } from "../programs/advice.js";
import type { Trial } from "../programs/trial.js";

/** The samples are public, so a problem package gives no points for them. */
const SAMPLES = "sample";
const FULL_POINTS = 100;

/** What is kept of a trial. */
export interface FileMark {
  readonly group: string;
  readonly verdict: string;
  readonly message: string;
  readonly seconds: number;
  readonly mebibytes?: number;
  readonly points: number;
}

export interface GroupMark {
  readonly group: string;
  /** `ok`, or the verdict on the first file that failed, which `message` then names. */
  readonly verdict: string;
  readonly passed: number;
  readonly files: number;
  /** Of the slowest run, and of the one that used most. */
  readonly seconds: number;
  readonly mebibytes?: number;
  /** Only for a scored problem. */
  readonly points?: number;
  readonly message?: string;
}

export interface Marks {
  readonly program: string;
  readonly ok: boolean;
  readonly verdict: string;
  readonly points: number;
  readonly message?: string;
  readonly groups: readonly GroupMark[];
}

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);
const rounded = (value: number, digits: number): number => Number(value.toFixed(digits));
const most = (values: readonly (number | undefined)[]): number | undefined =>
  Math.max(0, ...values.map((value) => value ?? 0)) || undefined;

export function markFile(group: string, name: string, trial: Trial): FileMark {
  const { outcome, message, points = 0, execution } = trial;
  const advice = outcome !== "ok" && adviceOn(execution);
  return {
    group,
    verdict: outcome,
    message: `${group}/${name}: ${message}${advice ? `. ${advice}` : ""}`,
    seconds: execution.seconds,
    mebibytes: execution.usage && Math.ceil(execution.usage.resident / MIB),
    points,
  };
}

/** As in a problem package: a group gets the mean of its files, and the groups are summed. With no scoring it is all or nothing. */
export function addUp(program: string, files: readonly FileMark[], isScored: boolean): Marks {
  const groups = [...new Set(files.map(({ group }) => group))].map((group): GroupMark => {
    const own = files.filter((file) => file.group === group);
    const failed = own.filter(({ verdict }) => verdict !== "ok");
    const mean = sum(own.map(({ points }) => points)) / own.length;
    const points = group === SAMPLES ? 0 : rounded(mean, 6);
    return {
      group,
      verdict: failed[0]?.verdict ?? "ok",
      passed: own.length - failed.length,
      files: own.length,
      seconds: rounded(most(own.map(({ seconds }) => seconds)) ?? 0, 3),
      mebibytes: most(own.map(({ mebibytes }) => mebibytes)),
      points: isScored ? points : undefined,
      message: failed[0]?.message,
    };
  });
  const { verdict = "ok", message } = groups.find((group) => group.verdict !== "ok") ?? {};
  const ok = verdict === "ok";
  const allOrNothing = ok ? FULL_POINTS : 0;
  const points = isScored ? rounded(sum(groups.map((group) => group.points ?? 0)), 6) : allOrNothing;
  return { program, ok, verdict, points, message, groups };
}

/** Passed files are written with "of", since a spreadsheet reads 3/4 as a date. */
function groupCell({ group, verdict, passed, files, points }: GroupMark): string {
  const earned = points === undefined || group === SAMPLES ? "" : `${points.toFixed(1)} `;
  return earned + (verdict === "ok" ? "ok" : `${verdict}, ${passed} of ${files} ok`);
}

/** A row for each program. For a spreadsheet each figure of a group has a column of its own, and the first fault is given. */
export function marksTable(all: readonly Marks[], isSpreadsheet: boolean): Table {
  const groups = all[0]?.groups ?? [];
  const columnsOf = (each: GroupMark): [string, Cell][] => {
    const { group, verdict, passed, files, points } = each;
    if (!isSpreadsheet) return [[group, groupCell(each)]];
    const columns: [string, Cell][] = [
      [`${group} verdict`, verdict],
      [`${group} files ok (of ${files})`, figure(passed)],
    ];
    return points === undefined || group === SAMPLES
      ? columns
      : [...columns, [`${group} points`, figure(points, 2)]];
  };
  const head = [
    "program",
    "verdict",
    "points",
    "seconds",
    "MiB",
    ...groups.flatMap(columnsOf).map(([name]) => name),
  ];
  const rows = all.map((marks): Cell[] => {
    const seconds = most(marks.groups.map((group) => group.seconds));
    const hasRun = marks.groups.some(
      (group) => group.message !== marks.message || group.seconds > 0 || marks.ok,
    );
    return [
      marks.program,
      marks.verdict,
      figure(marks.points, 2),
      figure(seconds, 2),
      figure(most(marks.groups.map((group) => group.mebibytes))),
      ...marks.groups.flatMap(columnsOf).map(([, cell]) => (hasRun || isSpreadsheet ? cell : "-")),
      marks.message?.split("\n").slice(0, 2).join(" "),
    ];
  });
  return { head: isSpreadsheet ? [...head, "first fault"] : head, rows };
}
