// Node cannot ask what a child used once it has ended, so its memory and processor time are sampled while it runs.
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";

/** The unit of time in /proc, which is the same on every Linux. */
const TICKS_PER_SECOND = 100;

/** The most memory that a program and its children held together, in bytes. */
export interface Usage {
  readonly resident: number;
  /** Known only on Linux. */
  readonly stack: number;
}

/** One process of the program, at one moment. */
interface Sample extends Usage {
  readonly pid: number;
  /** Its processor time, over all its threads. */
  readonly seconds: number;
  /** The kernel's record of its most resident memory, which covers the time between samples. */
  readonly peak: number;
}

function readProcess(pid: number, file: string): string {
  try {
    return readFileSync(`/proc/${pid}/${file}`, "latin1");
  } catch {
    // It has ended.
    return "";
  }
}

function statOf(pid: number): { parent: number; session: number; seconds: number } | undefined {
  const stat = readProcess(pid, "stat");
  if (!stat) return undefined;
  // The process's name comes first, and may hold anything.
  const fields = stat.slice(stat.lastIndexOf(")")).split(" ").map(Number);
  return { parent: fields[2], session: fields[4], seconds: (fields[12] + fields[13]) / TICKS_PER_SECOND };
}

function sampleOf(pid: number): Sample {
  const status = readProcess(pid, "status");
  const bytes = (name: string): number =>
    1024 * Number(new RegExp(`^${name}:\\s*(\\d+)`, "m").exec(status)?.[1] ?? 0);
  const seconds = statOf(pid)?.seconds ?? 0;
  return { pid, seconds, resident: bytes("VmRSS"), peak: bytes("VmHWM"), stack: bytes("VmStk") };
}

/** A process is the program's if it descends from the leader, or has lost its parent but is still in the leader's session. */
function linuxSampler(leader: number, wrappers: number): () => Sample[] {
  const STRANGER = Number.NEGATIVE_INFINITY;
  /** The generations between each process and the leader, so that only a new process has to be looked up. */
  const depths = new Map([[leader, 0]]);
  const depthOf = (pid: number): number | undefined => {
    if (depths.has(pid)) return depths.get(pid);
    const stat = statOf(pid);
    if (!stat) return undefined;
    const above = stat.parent === 0 ? STRANGER : depthOf(stat.parent);
    const isInSession = stat.session === leader;
    if (above !== undefined && above !== STRANGER) depths.set(pid, above + 1);
    else if (isInSession) depths.set(pid, wrappers);
    else if (above === STRANGER) depths.set(pid, STRANGER);
    return depths.get(pid);
  };
  return () => {
    const pids = new Set(readdirSync("/proc").map(Number).filter(Number.isInteger));
    for (const pid of depths.keys()) if (!pids.has(pid)) depths.delete(pid);
    return [...pids].filter((pid) => (depthOf(pid) ?? STRANGER) >= wrappers).map(sampleOf);
  };
}

function sampleByPs(leader: number): Sample[] {
  const columns = ["pid", "pgid", "rss", "time"].flatMap((name) => ["-o", `${name}=`]);
  const lines = spawnSync("ps", ["-A", ...columns], { encoding: "latin1" }).stdout ?? "";
  return [...lines.matchAll(/(\d+) +(\d+) +(\d+) +([\d:.]+)/g)]
    .filter(([, pid, group]) => Number(group) === leader && Number(pid) !== leader)
    .map(([, pid, , kibibytes, time]) => ({
      pid: Number(pid),
      seconds: time.split(":").reduce((total, part) => 60 * total + Number(part), 0),
      resident: 1024 * Number(kibibytes),
      peak: 0,
      stack: 0,
    }));
}

/** What one run has used so far. On Windows nothing is measured. */
export class Meter {
  /** Milliseconds between samples. */
  readonly interval: number = process.platform === "linux" ? 4 : 100;
  usage: Usage | undefined;
  /** The processor time of all the processes that were seen, whether or not they have ended. */
  seconds = 0;
  private readonly secondsOf = new Map<number, number>();
  private readonly takeSamples: () => Sample[];

  /** `leader` leads the run's session. The first `wrappers` generations, from the leader on, are ours and do not count. */
  constructor(leader: number, wrappers: number) {
    if (process.platform === "linux") this.takeSamples = linuxSampler(leader, wrappers);
    else this.takeSamples = () => (process.platform === "win32" ? [] : sampleByPs(leader));
  }

  sample(): void {
    let together = 0;
    let peak = 0;
    let stack = 0;
    for (const each of this.takeSamples()) {
      const before = this.secondsOf.get(each.pid) ?? 0;
      this.seconds += Math.max(0, each.seconds - before);
      this.secondsOf.set(each.pid, Math.max(before, each.seconds));
      together += each.resident;
      peak = Math.max(peak, each.peak);
      stack = Math.max(stack, each.stack);
    }
    const resident = Math.max(together, peak);
    if (resident > (this.usage?.resident ?? 0)) this.usage = { resident, stack };
  }
}
