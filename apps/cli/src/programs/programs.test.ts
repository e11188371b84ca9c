// How `stress` and `mark` start a program, and what they say of its faults. One small input keeps each run short.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { marking, ONE_FLOOR, rowsOf } from "../testing/classes.js";
import { smallContest } from "../testing/contests.js";
import { isInstalled, moduleWith, RIGHT, saveIn } from "../testing/programs.js";
import { folder, run, save } from "../testing/run.js";
import { asPlatform, preloading, runApart } from "../testing/spawn.js";
import { errorsExcerpt } from "./excerpt.js";

const FLOOR = save("floor.txt", ONE_FLOOR);
const isPosix = process.platform !== "win32";

/** The marks of one program, whose right answer is `R*`. */
const markOf = async (path, flags = "") => rowsOf(await run(marking(`${flags} -- ${path}`)))[0];
const markWith = (nodeFlags, path, flags = "") =>
  rowsOf(runApart(marking(`${flags} --unconfined -- ${path}`), "", { nodeFlags }))[0];
const script = (name, body) => saveIn(name, `#!/bin/sh\n${body}\n`, 0o755);

describe.runIf(isPosix)("a right program", () => {
  it.each([
    ["opens its streams by name", "cat </dev/stdin >/dev/stderr; echo 'R*' >/dev/stdout"],
    ["floods standard error", "head -c 50000000 /dev/zero >&2; echo 'R*'"],
    ["needs the largest stack", `[ "$(ulimit -s)" = "$(ulimit -H -s)" ] && echo 'R*'`],
    ["removes its own folder", `rm -r "$PWD"; echo 'R*'`],
  ])("passes if it %s", async (_, body) =>
    expect(await markOf(script("right", body))).toMatchObject({ ok: true }),
  );

  it("loses no output to process.exit", async () => {
    const tall = save("tall.txt", "1\n1000000 1 999999 0 0 0\n");
    const path = save("exits.mjs", moduleWith("grinder", `${RIGHT} process.exit(0);`));
    expect((await run(`grinder mark --unconfined --input ${tall} ${path}`)).status).toBe(0);
  });
});

describe.runIf(isPosix)("a command that cannot start", () => {
  it.each([
    [() => `./${saveIn("crlf", "#!/bin/sh\r\necho\r\n", 0o755)}`, "carriage return"],
    [() => `./${saveIn("crlf.py", "#!/usr/bin/env python3\r\n", 0o755)}`, "carriage return"],
    [
      () => `./${saveIn("odd", "#!/usr/bin/env no-such-shell\n", 0o755)}`,
      '"no-such-shell", which is not installed',
    ],
    [() => `./${saveIn("plain", "#!/bin/sh\n")}`, "chmod +x"],
    [() => script("here", ""), 'write "./here"'],
    [() => "pyhton3 main.py", "no such command on PATH"],
    [() => "node mian.js", 'there is no file "mian.js"'],
    [() => "mian.cpp", "no such file"],
    [() => "./", "it is a folder"],
  ])("gets the right advice: %#", async (command, words) => {
    expect(await run(`grinder stress -- ${command()}`)).toMatchObject({
      status: 2,
      stdout: "",
      stderr: expect.stringContaining(words),
    });
  });
});

describe.runIf(isPosix)("the cause of a fault", () => {
  it.each([
    ["echo 'R*' > output.txt", "freopen"],
    ["cat input.txt; true", "must open no file"],
    ["kill -SEGV $$", "stack overflow"],
    ["no-such-command", "cannot find a command"],
  ])("is named for %j", async (body, words) =>
    expect((await markOf(script("wrong", body))).message).toContain(words),
  );

  it("is not said to be a file when the program read its input", async () => {
    expect((await markOf(script("mute", "cat >/dev/null"))).message).not.toContain("file.");
  });

  it.each(process.platform === "linux" ? ["linux", "darwin"] : ["darwin"])(
    "is memory, of children too, on %s",
    (platform) => {
      const hog =
        "const kept = Buffer.alloc(200 * 2 ** 20, 1); Atomics.wait(new Int32Array(new SharedArrayBuffer(4)));";
      const path = script("hog", `node -e '${hog}'; true`);
      const { verdict, groups } = markWith(asPlatform(platform), path, "--memory 150");
      expect([verdict, groups[0].mebibytes > 150]).toEqual(["too much memory", true]);
    },
  );

  it.runIf(process.platform === "linux" && isInstalled("gcc"))("is a stack overflow", async () => {
    const source = "int down(volatile int n) { return down(n + 1) / n; } int main() { return down(1); }";
    expect((await markOf(save("deep.c", source), "--memory 64")).message).toMatch(/stack overflow/);
  });

  it("is shown for a sanitizer's report on a right output", async () => {
    const contest = await smallContest("grinder", { cases: 1 });
    const body = `if (cases.length === 1) console.error("a.cpp:4:9: runtime error: signed integer overflow"); ${RIGHT}`;
    const { status, stderr } = await run(
      `grinder stress --time 0 -- ${save("ub.mjs", moduleWith("grinder", body))}`,
      "",
      { contest },
    );
    expect([status, stderr]).toEqual([
      0,
      expect.stringMatching(/^ok: .* MiB of 2,048 MiB.*a\.cpp:4:9: runtime error/s),
    ]);
  });
});

it("keeps both ends of standard error, and the lines where a sanitizer names the fault", () => {
  const noise = (name) => Array.from({ length: 500 }, (_, line) => `${name} ${line}\n`).join("");
  expect(errorsExcerpt(noise("debug"))).toMatch(/debug 0\n.*472 lines left out.*debug 499\n$/s);
  const report = `==7==ERROR: AddressSanitizer: heap-buffer-overflow\n${noise("#")}SUMMARY: AddressSanitizer: a.cpp:3\n`;
  const excerpt = errorsExcerpt(noise("debug") + report + noise("shadow"));
  expect(excerpt).toMatch(/heap-buffer-overflow\n {2}# 0\n.*a\.cpp:3\n/s);
  expect(excerpt).not.toMatch(/debug|shadow/);
});

describe.runIf(isPosix)("on Windows", () => {
  const on = (platform, line, input) => runApart(line, input, { nodeFlags: asPlatform(platform) }).status;

  it("takes the CRLF that a right program writes there, and only there", () => {
    const crlf = save("crlf.js", 'process.stdout.write("R*\\r\\n");');
    const calls = [
      [`grinder mark --unconfined --limit 600 --input ${FLOOR} ${crlf}`],
      [`grinder check ${FLOOR} -`, "R*\r\n"],
      ["grinder validate --protocol testlib", "1\r\n1 2 0 1 0 0\r\n"],
    ];
    expect(calls.map((call) => on("win32", ...call))).toEqual([0, 0, 0]);
    expect(calls.map((call) => on("linux", ...call))).toEqual([1, 1, 3]);
  });

  it("starts a batch file through cmd.exe for stress, and never for mark", () => {
    const shell = join(folder, script("cmd.exe", `echo "$@" > ${join(folder, "called")}; echo 'R*'`));
    const comspec = preloading("comspec.cjs", `process.env.comspec = ${JSON.stringify(shell)};`);
    const batch = save("a&b.cmd", "");
    const windows = [...asPlatform("win32"), ...comspec];
    expect([markWith(windows, batch).verdict, existsSync(join(folder, "called"))]).toEqual([
      "no program",
      false,
    ]);
    expect(runApart(`grinder stress --limit 600 -- ${batch}`, "", { nodeFlags: windows }).stderr).toContain(
      "R*",
    );
    expect(readFileSync(join(folder, "called"), "utf8")).toMatch(/^\/d \/s \/c ".*a\^&b\.cmd"\n$/);
  });
});

describe.runIf(isPosix)("processor time", () => {
  /** Uses so much processor time, however busy the machine is. */
  const burn = (seconds) => `while (process.cpuUsage().user < ${seconds * 1e6});`;
  const inChild = (seconds) => `node -e '${burn(seconds)}'`;
  // A script finds only the system's own programs in the sandbox, and Node may lie elsewhere.
  const timeOf = async (name, body, limit) => {
    const { verdict, groups, message } = await markOf(
      script(name, body),
      `--limit ${limit} ${body.includes("node") ? "--unconfined" : ""}`,
    );
    return { verdict, message, seconds: groups[0].seconds };
  };

  it("leaves out the time that a program waits", async () => {
    expect(await timeOf("naps", "sleep 0.6; echo 'R*'", 0.3)).toMatchObject({ verdict: "ok" });
  });

  it("is shown", async () => {
    const { verdict, seconds } = await timeOf("works", `${inChild(0.3)}; echo 'R*'`, 600);
    expect([verdict, seconds >= 0.29]).toEqual(["ok", true]);
  });

  it.each([
    ["spins", "while :; do :; done"],
    ["has children in turn", `${inChild(0.2)}; ${inChild(0.2)}; echo 'R*'`],
    ["has many children too short to sample", "for i in $(seq 3000); do /bin/sh -c :; done; echo 'R*'"],
    [
      "has a child that it never waits for",
      `( (${inChild(0.4)}; touch done) & ); until [ -e done ]; do sleep 0.1; done`,
    ],
    ["has threads", `node -e 'new worker_threads.Worker("for (;;);", { eval: true })'`],
  ])("is too much for a program that %s", async (_, body) => {
    expect(await timeOf("slow", body, 0.3)).toMatchObject({
      verdict: "too slow",
      message: "input/floor: more than 0.3 s of processor time",
    });
  });

  it("is sampled through ps on macOS", () => {
    const spins = script("spins", "(while :; do :; done) & sleep 600");
    expect(markWith(asPlatform("darwin"), spins, "--limit 0.9").message).toContain("processor time");
  });
});
