import { readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { posix } from "node:path";

function readIfThere(path: string): string {
  try {
    return readFileSync(path, "utf8");
  } catch {
    return "";
  }
}

/** The cores' worth of time that Linux's control groups allow this process. Node 20 does not look at it. */
export function cpuQuota(read: (path: string) => string = readIfThere): number {
  let cores = Number.POSITIVE_INFINITY;
  for (const [, controllers, group] of read("/proc/self/cgroup").matchAll(/^\d+:([^:]*):(\/.*)$/gm)) {
    // Version 2 names no controller, and has both numbers in one file.
    const [root, ...files] =
      controllers === "" ? ["", "cpu.max"] : ["/cpu", "cpu.cfs_quota_us", "cpu.cfs_period_us"];
    if (controllers !== "" && !controllers.split(",").includes("cpu")) continue;
    // Every group above binds too, and in a container only the top one may be in sight.
    for (let path = group, below = ""; path !== below; below = path, path = posix.dirname(path)) {
      const [quota, period] = files
        .flatMap((file) => read(posix.join(`/sys/fs/cgroup${root}`, path, file)).split(" "))
        .map(Number);
      if (quota > 0 && period > 0) cores = Math.min(cores, quota / period);
    }
  }
  return cores;
}

/** More threads than this only get in each other's way. */
export function usefulThreads(): number {
  return Math.max(1, Math.min(availableParallelism(), Math.round(cpuQuota())));
}
