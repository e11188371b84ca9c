// A search of an hour, which each test ends once the command has shown that it has got far enough.
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, vi } from "vitest";
import { folder, printed, run, save } from "../testing/run.js";
import { finished, start } from "../testing/spawn.js";

const boards = save("boards.txt", await printed("rotation generate --count 20 --size 20 --shuffle"));
const read = (name) => readFileSync(join(folder, name), "utf8");
const until = (test) => vi.waitFor(test, { timeout: 150_000, interval: 20 });
async function movesIn(output, input = boards) {
  const { stdout } = await run(`rotation check ${input} -`, output);
  return Number(/right: ([\d,]+) moves/.exec(stdout)[1].replaceAll(",", ""));
}

describe.skipIf(process.platform === "win32")("a long search", () => {
  it.each([
    ["SIGINT", 130],
    ["SIGTERM", 143],
  ])("has searched every board when %s comes, logs each improvement, and exits %i", async (signal, code) => {
    const child = start(`rotation solve ${boards} --time 3600 --stats`);
    const ended = finished(child);
    const log = [];
    child.stderr.on("data", (chunk) => log.push(chunk));
    const lines = () => Array.from(log.join("").matchAll(/^[\d.]+ s: case (\d+): ([\d,]+) moves$/gm));
    await until(() => expect(lines().length).toBeGreaterThan(25));
    child.kill(signal);
    const { status, stdout, stderr } = await ended;
    expect([status, stderr.includes("warning")]).toEqual([code, false]);
    const latest = new Map();
    for (const [, board, text] of lines()) {
      const moves = Number(text.replace(",", ""));
      expect(moves).toBeLessThan(latest.get(board) ?? Infinity);
      latest.set(board, moves);
    }
    expect(await movesIn(stdout)).toBe([...latest.values()].reduce((sum, moves) => sum + moves));
    expect(await movesIn(stdout)).toBeLessThan(
      (await movesIn(await printed(`rotation solve ${boards} --time 0`))) / 2,
    );
  });

  it("survives a crash in its saved file, from which the same command and shorten go on", {
    tags: ["long"],
  }, async () => {
    const child = start(`rotation solve ${boards} --time 3600 --save best.txt`);
    await until(() => expect(existsSync(join(folder, "best.txt"))).toBe(true));
    const first = read("best.txt");
    await until(() => expect(read("best.txt")).not.toBe(first));
    child.kill("SIGKILL");
    await once(child, "exit");
    const saved = await movesIn(read("best.txt"));
    expect(saved).toBeLessThan(await movesIn(first));
    expect(
      await movesIn(await printed(`rotation solve ${boards} --time 0 --save best.txt`)),
    ).toBeLessThanOrEqual(saved);
    const { stdout } = await run(`rotation shorten ${boards} best.txt --effort 30 --save best.txt`);
    expect([read("best.txt") === stdout, (await movesIn(stdout)) <= saved]).toEqual([true, true]);
  });

  it.each([
    ["text", /^UNKNOWN\n\n/],
    ["json", /^\{"case":1,"status":"unknown"\}\n/],
  ])(
    "leaves slow games unanswered in %s once it has waited long enough after a signal",
    async (format, gap) => {
      const games = save("games.txt", "9x10n9o#1\n9x10n9o#2\n9x9n2#1\n");
      // The signal comes as the search starts, and the clock then leaps.
      const impatient = save(
        "impatient.cjs",
        `const { Worker } = require("node:worker_threads");
      const { postMessage } = Worker.prototype;
      Worker.prototype.postMessage = function (pass) {
        process.emit("SIGINT");
        process.uptime = () => 100;
        Worker.prototype.postMessage = postMessage;
        setTimeout(() => this.postMessage(pass), 50);
      };`,
      );
      const line = `rotation solve ${games} --time 3600 --threads 1 --format ${format}`;
      const { status, stdout, stderr } = await finished(start(line, ["--require", `./${impatient}`]));
      expect([status, stdout, stderr]).toEqual([
        130,
        expect.stringMatching(gap),
        expect.stringMatching(/^case 2: interrupted/m),
      ]);
      expect(stdout).toMatch(format === "json" ? /"case":3,"status":"solved"/ : /\n\n\d+\n[01] /);
    },
  );
});
