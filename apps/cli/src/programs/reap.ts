import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";

/** A variable of this name marks all that a run starts, since children inherit it. */
export const MARKER = "GRIDWRIGHT_RUN";

function kill(target: number): void {
  try {
    process.kill(target, "SIGKILL");
  } catch {
    // It has ended by itself.
  }
}

function isMarked(pid: string, mark: string): boolean {
  try {
    return readFileSync(`/proc/${pid}/environ`).includes(`${MARKER}=${mark}`);
  } catch {
    return false;
  }
}

/** Ends the program with this id, which leads a process group, and all that it started. */
export function reap(pid: number, mark: string, isRunning: boolean): void {
  if (process.platform === "win32") {
    // Windows soon gives the id of an ended process to another.
    if (isRunning) spawnSync("taskkill", ["/pid", String(pid), "/t", "/f"], { stdio: "ignore" });
    return;
  }
  kill(-pid);
  // A child can leave the group. Only Linux lets us find it then.
  if (process.platform !== "linux") return;
  for (const name of readdirSync("/proc")) if (/^\d+$/.test(name) && isMarked(name, mark)) kill(Number(name));
}
