// A confined program against files, a server and processes that these tests set up for it.
import { once } from "node:events";
import fs, { existsSync, readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { canConfine } from "../../../../tooling/testing/bubblewrap.js";
import { folderOf, markClass, marking, markStudent, ONE_FLOOR, rowsOf } from "../testing/classes.js";
import { isInstalled, saveIn } from "../testing/programs.js";
import { folder, run, save, setEnv } from "../testing/run.js";
import { asPlatform, runApart, start } from "../testing/spawn.js";

if (!canConfine)
  process.stderr.write(
    "Skipped the tests of mark's sandbox, since bubblewrap is missing or does not work here.\n",
  );

const RIGHT = 'console.log("R*");';
/** A script that is right only if the command fails. */
const rightUnless = (command) =>
  `#!/bin/sh\nif (${command}) >/dev/null 2>&1; then echo impossible; else echo 'R*'; fi\n`;

describe.runIf(canConfine)("under bubblewrap", () => {
  const marks = join(folder, save("marks.csv", "ann,100\n"));

  /** The same program must succeed when it is unconfined, or its failure would show nothing. */
  async function expectKeptFrom(files) {
    const verdicts = [];
    for (const flag of ["", "--unconfined"]) verdicts.push((await markStudent(files, flag))[0].verdict);
    expect(verdicts).toEqual(["ok", expect.not.stringMatching(/^ok$/)]);
  }

  it.each([
    ["read the teacher's file", `cat ${marks}`],
    ["change it", `echo >> ${marks}`],
    ["see the class", `ls ${folder}/class*/ann`],
    ["see the teacher's processes", `test -e /proc/${process.pid}/exe`],
    ["read the environment", 'test -n "$TEACHERS_NOTE" || grep -a TEACHERS_NOTE /proc/[0-9]/environ'],
    ["read the machine's settings", "cat /etc/passwd"],
  ])("a program cannot %s", (_, command) => {
    setEnv("TEACHERS_NOTE", "1");
    return expectKeptFrom({ solve: rightUnless(command) });
  });

  it("a program cannot reach a server", async () => {
    const server = createServer((socket) => socket.destroy()).listen(0, "127.0.0.1");
    onTestFinished(() => server.close());
    await once(server, "listening");
    await expectKeptFrom({
      "a.js": `require("net").connect(${server.address().port}, "127.0.0.1", process.exit).on("error", () => { ${RIGHT} });`,
    });
  });

  it.runIf(isInstalled("gcc"))("a compiler cannot read the teacher's file", () =>
    expectKeptFrom({
      "a.c": `#if __has_include("${marks}")\n#error\n#endif\nint puts(const char *); int main(void) { puts("R*"); }`,
    }),
  );

  it("an import brings no file of the teacher's into the copy", async () => {
    const answer = join(folder, save("answer.js", RIGHT));
    const reading = vi.spyOn(fs, "readFileSync");
    onTestFinished(() => reading.mockRestore());
    const files = {
      "a.js": `require("${"../".repeat(20)}${answer.slice(1)}");`,
      "package.json": '{ "type": "module" }',
    };
    expect(await markStudent(files)).toMatchObject([
      { message: expect.stringContaining("Cannot find module") },
    ]);
    expect(reading.mock.calls.flat()).not.toContain(answer);
  });

  it("a program has no capabilities, and can write only in its own folders", async () => {
    const checks = [
      "grep -q 'CapEff:.0*$' /proc/self/status",
      "touch a /tmp/a /dev/shm/b",
      ...["/", "/dev", "/usr/bin"].map((path) => `test ! -w ${path}`),
    ];
    expect(await markStudent({ solve: `#!/bin/sh\n${checks.join(" && ")} && echo 'R*'\n` })).toMatchObject([
      { ok: true },
    ]);
  });

  it.runIf(isInstalled("gcc"))(
    "a compiler in the home folder is shown, but not the rest of that, nor a class among its files",
    async () => {
      const home = join(folder, folderOf({ "notes.txt": "", "lib/flags": '-DLAID=\\"R*\\"' }));
      saveIn(
        `${home.slice(folder.length + 1)}/bin/gcc`,
        `#!/bin/sh\nexec /usr/bin/gcc "@${home}/lib/flags" "$@"\n`,
        0o755,
      );
      const hidden = [`${home}/notes.txt`, `${home}/lib/class/ann.c`].map(
        (path) => `__has_include("${path}")`,
      );
      const source = `#if ${hidden.join(" || ")}\n#error\n#endif\nint puts(const char *); int main(void) { puts(LAID); }`;
      saveIn(`${home.slice(folder.length + 1)}/lib/class/ann.c`, source);
      setEnv("PATH", `${home}/bin:${process.env.PATH}`);
      expect(rowsOf(await run(marking(`${home}/lib/class`)))).toMatchObject([{ ok: true }]);
    },
  );

  it("a child that leaves the session still counts", async () => {
    const hog =
      "require('child_process').spawn(process.execPath, ['-e', 'kept = Buffer.alloc(2e8, 1); setInterval(() => {}, 1e3)'], { detached: true });";
    const spinner = "#!/bin/sh\n(setsid sh -c 'while :; do :; done' &); sleep 600\n";
    expect(await markClass({ "hog.js": hog }, "--memory 150")).toMatchObject([
      { verdict: "too much memory" },
    ]);
    expect(await markClass({ spinner }, "--limit 0.2")).toMatchObject([
      { message: expect.stringContaining("processor time") },
    ]);
  });

  it("nothing outlives a mark that is killed", async () => {
    const seconds = `600.${process.pid}`;
    const sleepers = () =>
      readdirSync("/proc").filter((pid) => {
        try {
          return readFileSync(`/proc/${pid}/cmdline`, "latin1") === `sleep\0${seconds}\0`;
        } catch {
          return false;
        }
      });
    onTestFinished(() => {
      for (const pid of sleepers()) process.kill(Number(pid), "SIGKILL");
    });
    const command = start(
      marking(folderOf({ ann: `#!/bin/sh\nsetsid sleep ${seconds} &\nsleep ${seconds}\n` })),
    );
    await vi.waitFor(() => expect(sleepers()).toHaveLength(2), 60_000);
    command.kill("SIGKILL");
    await vi.waitFor(() => expect(sleepers()).toEqual([]), 60_000);
  });
});

describe.skipIf(process.platform === "win32")("where bubblewrap cannot work", () => {
  const trace = join(folder, "was-run");
  const line = () =>
    `grinder mark --input ${save("floor.txt", ONE_FLOOR)} ${folderOf({ ann: `#!/bin/sh\n: > ${trace}\necho 'R*'\n` })}`;
  const expectRefusal = ({ status, stdout, stderr }, words) => {
    expect([status, stdout, existsSync(trace)]).toEqual([2, "", false]);
    expect(stderr).toContain(words);
    expect(stderr).toContain("--unconfined");
  };

  it.runIf(process.platform === "linux")("mark says how to get it", async () => {
    setEnv("PATH", "/absent");
    expectRefusal(await run(line()), "apt install bubblewrap");
  });

  it.runIf(process.platform === "linux")("mark passes on its complaint", async () => {
    saveIn(
      "blocked/bwrap",
      "#!/bin/sh\necho 'bwrap: setting up uid map: Permission denied' >&2; exit 1\n",
      0o755,
    );
    setEnv("PATH", join(folder, "blocked"));
    expectRefusal(await run(line()), "does not work here: bwrap: setting up uid map: Permission denied");
  });

  it("mark says that it needs Linux", () =>
    expectRefusal(runApart(line(), "", { nodeFlags: asPlatform("darwin") }), "only on Linux"));

  it("--unconfined marks anyway", async () => {
    setEnv("PATH", "/absent");
    expect([(await run(`${line()} --unconfined`)).status, existsSync(trace)]).toEqual([0, true]);
  });
});
