// Node cannot ask what a child used once it has ended, so its memory is sampled while it runs.
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";

/** In bytes, of a program and its children together. */
export interface Usage {
  readonly resident: number;
  /** Known only on Linux. */
  readonly stack: number;
}

export interface Meter {
  /** Milliseconds between samples. */
  readonly interval: number;
  /** `leader` is the id of the program, which leads its own session and process group. */
  sample(leader: number): Usage | undefined;
}

function readProcess(pid: string, file: string): string {
  try {
    return readFileSync(`/proc/${pid}/${file}`, "latin1");
  } catch {
    // It has ended.
    return "";
  }
}

function linuxMeter(): Meter {
  /** The session of each process, so that only a new one has to be looked up. */
  let sessions = new Map<string, number>();
  const sessionOf = (pid: string): number => {
    const stat = readProcess(pid, "stat");
    return Number(stat.slice(stat.lastIndexOf(")")).split(" ")[4]);
  };
  const sample = (leader: number): Usage => {
    const pids = readdirSync("/proc").filter((name) => /^\d+$/.test(name));
    sessions = new Map(pids.map((pid) => [pid, sessions.get(pid) ?? sessionOf(pid)]));
    let now = 0;
    let peak = 0;
    let stack = 0;
    for (const pid of pids.filter((each) => sessions.get(each) === leader)) {
      const status = readProcess(pid, "status");
      const bytes = (name: string): number =>
        1024 * Number(new RegExp(`${name}:\\s*(\\d+)`).exec(status)?.[1] ?? 0);
      now = now + bytes("VmRSS");
      peak = Math.max(peak, bytes("VmHWM"));
      stack = Math.max(stack, bytes("VmStk"));
    }
    // The kernel keeps each process's own peak, which covers the time between samples.
    return { resident: Math.max(now, peak), stack };
  };
  return { interval: 4, sample };
}

function sampleByPs(leader: number): Usage {
  const lines = spawnSync("ps", ["-A", "-o", "pgid=", "-o", "rss="], { encoding: "latin1" }).stdout ?? "";
  let resident = 0;
  for (const [, group, kibibytes] of lines.matchAll(/(\d+) +(\d+)/g))
    if (Number(group) === leader) resident += 1024 * Number(kibibytes);
  return { resident, stack: 0 };
}

export function openMeter(): Meter {
  if (process.platform === "linux") return linuxMeter();
  return { interval: 100, sample: process.platform === "win32" ? () => undefined : sampleByPs };
}
