// What a program's trials add up to.
import { MIB } from "../judge/limits.js";
import { adviceOn } from "../programs/advice.js";
import type { Trial } from "../programs/trial.js";

/** The samples are public, so a problem package gives no points for them. */
export const SAMPLES = "sample";
const FULL_POINTS = 100;

/** What is kept of a trial. */
export interface FileMark {
  readonly group: string;
  readonly verdict: string;
  readonly message: string;
  /** Undefined if it was not run. */
  readonly seconds?: number;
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
  readonly hasRun: boolean;
  readonly ok: boolean;
  readonly verdict: string;
  readonly points: number;
  readonly message?: string;
  readonly groups: readonly GroupMark[];
}

/** One program of a student, or a student with none. */
export interface Row extends Marks {
  readonly student: string;
  /** The path of its entry point, or else of what the student handed in. */
  readonly program: string;
  /** The part of that path within what the student handed in. */
  readonly entry: string;
}

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);
const rounded = (value: number, digits: number): number => Number(value.toFixed(digits));

export function most(values: readonly (number | undefined)[]): number | undefined {
  const known = values.filter((value) => value !== undefined);
  return known.length > 0 ? Math.max(...known) : undefined;
}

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
export function addUp(files: readonly FileMark[], isScored: boolean): Marks {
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
  return { hasRun: files.some(({ seconds }) => seconds !== undefined), ok, verdict, points, message, groups };
}
