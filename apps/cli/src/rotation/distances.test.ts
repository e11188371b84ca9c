import { describe, expect, it, vi } from "vitest";
import { printed, run } from "../testing/run.js";
import { finished, preloading, start } from "../testing/spawn.js";

it("draws a bar for each distance, and says how many boards cannot be sorted", async () => {
  expect(await run("rotation distances 2x3")).toEqual({
    status: 0,
    stderr: "",
    stdout: `Moves  Boards
    0       1  █▎
    1       4  ████▊
    2      10  ███████████▉
    3      22  ██████████████████████████▎
    4      42  ██████████████████████████████████████████████████
    5      33  ███████████████████████████████████████▎
    6       7  ████████▍
    7       1  █▎

These 120 boards need 3.93 moves on average. The other 600 cannot be sorted.
The hardest board needs 7 moves:

 4  5  6
 1  2  3
`,
  });
});

it("draws the 20 hardest 3×3 side by side, as JSON has them", async () => {
  const text = await printed("rotation distances 3×3");
  const { farthest, ...rest } = JSON.parse(await printed("rotation distances 3 --format json"));
  expect(rest).toEqual({
    status: "counted",
    rows: 3,
    cols: 3,
    clockwise: false,
    counts: [1, 8, 52, 328, 1996, 11336, 51582, 130042, 125929, 39706, 1880, 20],
  });
  const drawn = text
    .split("The 20 hardest boards need 11 moves:\n\n")[1]
    .split("\n\n")
    .flatMap((shelf) => {
      const lines = shelf
        .trimEnd()
        .split("\n")
        .map((line) => line.trim().split(/ {3,}/));
      return lines[0].map((_, board) => lines.flatMap((line) => line[board].split(/ +/).map(Number)));
    });
  expect(drawn).toEqual(farthest);
  expect(Math.max(...text.split("\n").map(({ length }) => length))).toBeLessThanOrEqual(80);
});

it.each([
  ["4x4", /limit is 12 cells.* 2\.6 TB of memory/],
  ["1x5", /number of rows/],
  ["three", /Expected a size such as/],
  ["", /missing required argument/],
])("refuses the size %j", async (size, message) => {
  expect(await run(`rotation distances ${size}`)).toEqual({
    status: 2,
    stdout: "",
    stderr: expect.stringMatching(message),
  });
});

describe.skipIf(process.platform === "win32")("on a terminal", () => {
  it("shows its progress, and after Ctrl-C gives only the counts that it finished", async () => {
    const terminal = preloading("terminal.cjs", "process.stderr.isTTY = true; process.uptime = () => 1;");
    const child = start("rotation distances 3x4 --format json", terminal);
    const ended = finished(child);
    const log = [];
    child.stderr.on("data", (chunk) => log.push(chunk));
    await vi.waitFor(
      () => expect(log.join("")).toMatch(/up to [1-9]\d* moves?, [\d,]+ of 479,001,600 boards/),
      {
        timeout: 60_000,
        interval: 20,
      },
    );
    child.kill("SIGINT");
    const { status, stdout, stderr } = await ended;
    const { counts, ...rest } = JSON.parse(stdout);
    expect([status, rest, counts.slice(0, 2)]).toMatchObject([
      130,
      { status: "unknown", farthest: [] },
      [1, 12],
    ]);
    expect(stderr).toContain(`interrupted: the boards that need more than ${counts.length - 1} move`);
  });
});
