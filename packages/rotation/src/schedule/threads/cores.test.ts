import { expect, it } from "vitest";
import { cpuQuota } from "./cores.js";

const V1 = "4:memory:/job\n3:cpu,cpuacct:/docker/abc\n2:cpuset:/\n";

it.each([
  ["no control groups", "", {}, Infinity],
  ["no quota", "0::/\n", { "cpu.max": "max 100000\n" }, Infinity],
  ["a container's quota", "0::/\n", { "cpu.max": "150000 100000\n" }, 1.5],
  [
    "the least of nested quotas",
    "0::/a/b\n",
    { "a/cpu.max": "200000 100000\n", "a/b/cpu.max": "400000 100000\n" },
    2,
  ],
  [
    "no quota in version 1",
    V1,
    { "cpu/cpu.cfs_quota_us": "-1\n", "cpu/cpu.cfs_period_us": "100000\n" },
    Infinity,
  ],
  [
    "a quota in version 1",
    V1,
    { "cpu/cpu.cfs_quota_us": "50000\n", "cpu/cpu.cfs_period_us": "100000\n" },
    0.5,
  ],
])("reads %s", (_, groups, files, cores) => {
  expect(
    cpuQuota((path) =>
      path === "/proc/self/cgroup" ? groups : (files[path.replace("/sys/fs/cgroup/", "")] ?? ""),
    ),
  ).toBe(cores);
});
