// Loaded before the command, so that no test depends on the speed or the cores of the machine that runs it.
const children = require("node:child_process");
const fs = require("node:fs");
const os = require("node:os");

// The searches then count their budgets in work, and `stress` counts a hundredth of a second for each run.
let runs = 0;
const { spawn } = children;
performance.now = () => 0;
process.uptime = () => runs / 100;
children.spawn = (...args) => {
  runs++;
  return spawn(...args);
};

// A run is too slow only once its program has said that it hangs, by making this file.
const hung = `hung-${process.pid}`;
globalThis.setTimeout = (fire, milliseconds = 0) =>
  milliseconds === 0
    ? setImmediate(fire)
    : setInterval(() => {
        if (!fs.existsSync(hung)) return;
        fs.rmSync(hung);
        fire();
      }, 5);

// Three cores, with no quota.
const { readFileSync } = fs;
os.availableParallelism = () => 3;
fs.readFileSync = (path, ...rest) => (path === "/proc/self/cgroup" ? "" : readFileSync(path, ...rest));
