import { describe, expect, it } from "vitest";
import { mapInTurn, printed, run, runCountingWorkers, SAMPLES, save } from "./testing/run.js";

describe("rotation", async () => {
  // Twelve boards are enough work to go to threads, and forty too many to search with no time.
  const [boards, many] = await mapInTurn([12, 40], async (count) =>
    save(`boards-${count}.txt`, await printed(`rotation generate --count ${count} --size 34 --shuffle`)),
  );
  const movesIn = async (output, input = boards) =>
    Number(
      /right: ([\d,]+) moves/
        .exec(await printed(`rotation check ${input} - --max-moves 99999`, output))[1]
        .replaceAll(",", ""),
    );

  it("starts the threads that it is asked for, and gives the same bytes for an effort on any number", {
    tags: ["long"],
  }, async () => {
    const runs = await mapInTurn(["--threads 1", "--threads 2", "--threads 9", ""], (flag) =>
      runCountingWorkers(`rotation solve ${boards} --effort 8 --seed 2 ${flag}`),
    );
    expect(runs.map(({ workers }) => workers)).toEqual([0, 2, 3, 3]);
    // One thread is the command's own, unless a long search would keep it from Ctrl-C.
    const long = await runCountingWorkers(`rotation solve ${boards} --case 1 --effort 500 --threads 1`);
    expect(long.workers).toBe(1);
    expect(await movesIn(runs[0].stdout)).toBeGreaterThan(0);
    expect(new Set(runs.map(({ stdout }) => stdout)).size).toBe(1);
  });

  it("answers with no time, warns of long solutions, and shortens them", async () => {
    const byTiles = await run(`rotation solve ${many} --time 0`);
    expect(byTiles).toMatchObject({
      status: 0,
      stderr: expect.stringMatching(/tile-by-tile.*40 boards.*warning: case \d+: .* limit of 10,000/s),
    });
    expect(
      await movesIn(await printed(`rotation shorten ${many} - --effort 1`, byTiles.stdout), many),
    ).toBeLessThan((await movesIn(byTiles.stdout, many)) / 2);
    expect(await run(`rotation shorten ${many} -`, "0\n")).toMatchObject({ status: 2, stdout: "" });
  });

  it("keeps an unreachable board's place", async () => {
    expect(await run("rotation solve", "2 2\n2 1\n3 4\n2 2\n1 2\n3 4\n")).toEqual({
      status: 1,
      stdout: "-1\n\n0\n\n",
      stderr: expect.stringMatching(/^case 1: .*unreachable/),
    });
  });

  it("exits 1 with the proven bound when a proof runs out", async () => {
    const result = await run(
      "rotation solve --optimal --effort 50 --stats",
      await printed("rotation generate --size 6 --shuffle"),
    );
    expect(result).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/at least \d+ needed, not proven shortest/),
    });
  });

  describe("with a target", async () => {
    const [origin, goal, other] = await mapInTurn(["4x5", "4x5 --seed 1", "5x4"], (flags) =>
      printed(`rotation generate --shuffle --count 2 --size ${flags}`),
    );
    const input = save("start.txt", origin);
    const each = save("each.txt", goal);
    const one = save("one.txt", goal.slice(2).split("\n\n")[0]);

    it.each([each, one])("solves, checks and shortens to %s", async (target) => {
      const solved = await printed(`rotation solve ${input} --target ${target} --effort 1 --format json`);
      const { stdout } = await run(`rotation shorten ${input} - --target ${target} --effort 50`, solved);
      expect(
        await mapInTurn(
          [` --target ${target}`, ""],
          async (flag) => (await run(`rotation check ${input} -${flag}`, stdout)).status,
        ),
      ).toEqual([0, 1]);
    });

    it("takes the target of the case that is picked, and draws the way to it", async () => {
      const { stdout } = await run(`rotation show ${input} --target ${each} --case 2 --step --effort 5`);
      expect(stdout.split("\n\n").at(-1).match(/\d+/g)).toEqual(goal.match(/\d+/g).slice(-20));
      expect(await printed(`rotation show ${input} --target ${one} --svg --effort 5`)).toMatch(/ moves, /);
    });

    it.each([
      [other, /case 1: .*5×4.*4×5/],
      [`${goal.slice(2)}\n${goal.slice(2)}`, /2 cases.* 4/],
      ["4 5\n1 2 3", /^<stdin>:2:/],
    ])("refuses the target %j", async (target, words) => {
      for (const line of [`solve ${input}`, `check ${input} ${input}`])
        expect(await run(`rotation ${line} --target -`, target)).toMatchObject({
          status: 2,
          stdout: "",
          stderr: expect.stringMatching(words),
        });
    });

    it.each(["solve in", "show in", "check in out", "shorten in out"])(
      "refuses one whose tiles only have the same order as the board's, in %s",
      async (line) => {
        save("in", "3x3n2:1,1,1,2,2,2,5,5,5");
        save("out", "0");
        expect(await run(`rotation ${line} --target -`, "3x3n2:1,1,1,5,5,5,7,7,7")).toMatchObject({
          status: 2,
          stdout: "",
          stderr: expect.stringContaining("<stdin>: case 1: the target needs the same tiles"),
        });
      },
    );

    it("refuses standard input for both", async () => {
      expect((await run("rotation solve --target -", origin)).stderr).toContain("only one file");
    });
  });

  it("warns of a generated file that it could not read", { tags: ["long"] }, async () => {
    const { status, stderr } = await run("rotation generate --size 200 --count 160 --shuffle");
    expect([status, stderr]).toEqual([0, expect.stringMatching(/^warning: .*200,000,000 moves/)]);
  });

  it("takes Twiddle's other modes through every verb", async () => {
    const games = save(
      "games.txt",
      await printed("rotation generate --size 4x5 --block 3 --orientable --rows-only --count 2"),
    );
    const hasty = save("hasty.txt", await printed(`rotation solve ${games} --effort 0`));
    const shorter = save("shorter.txt", await printed(`rotation shorten ${games} ${hasty} --effort 30`));
    const [before, after] = await mapInTurn([hasty, shorter], async (file) =>
      Number(/ok: 2 cases right: (\d+)/.exec(await printed(`rotation check ${games} ${file}`))[1]),
    );
    expect(after).toBeLessThan(before);
    expect(await printed(`rotation show ${games} ${shorter} --case 1 --step`)).toMatch(
      / 4↑ {2}4↑\nSorted.\n$/,
    );
    expect(await run("rotation solve", "3x3n2o:1u2d3u4u5u6u7u8u9u")).toEqual({
      status: 1,
      stdout: "-1\n\n",
      stderr: expect.stringContaining("unreachable: the tiles' turns"),
    });
  });

  it("accepts its own long solution of a board that is not the contest's, and does not warn of it", async () => {
    const game = save("game.txt", await printed("rotation generate --size 40 --shuffle --orientable"));
    const { stdout, stderr } = await run(`rotation solve ${game} --effort 3`);
    expect([Number.parseInt(stdout, 10) > 10_000, stderr]).toEqual([true, ""]);
    expect((await run(`rotation check ${game} -`, stdout)).status).toBe(0);
  });

  it("names the size of a bare grid, once", async () => {
    const grid = save("grid.txt", "2 8 3\n1 4 5\n7 9 6\n");
    const stderr = "note: there is no size line, so this is read as one 3×3 board\n";
    const solved = await run(`rotation solve ${grid}`);
    expect(solved).toEqual({ status: 0, stdout: expect.stringMatching(/^2\n/), stderr });
    expect(await run(`rotation check ${grid} - --score`, solved.stdout)).toMatchObject({ status: 0, stderr });
  });

  it("writes a Twiddle game for one board, and reads it back", async () => {
    const [input] = SAMPLES.rotation;
    expect(await run("rotation solve --format twiddle", input)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("--case"),
    });
    expect(
      await printed("rotation solve", await printed("rotation solve --format twiddle --case 2", input)),
    ).toBe("2\n1 1 1\n0 1 2\n\n");
  });

  it("prints every step when there is no terminal", async () => {
    expect(await printed("rotation show --step", "3x2n2:5,6,2,1,4,3")).toMatch(
      /Move 1 of 2.*Move 2 of 2.*Sorted/s,
    );
  });
});

describe("pizza", () => {
  it("counts, up to a limit", async () => {
    expect(await printed("pizza count", "3 0\n1 1\nA a N\n")).toBe("362880\n0\n");
    expect(await printed("pizza count --limit 5 --format json", "3 0")).toBe(
      '{"case":1,"status":"limit","count":5}\n',
    );
  });

  it("gives UNKNOWN when the time is up, and still answers the easy case", async () => {
    expect(await run("pizza count --time 0.4", "8 2\nA * N>RB*\n* a NvR*b\n2 0")).toEqual({
      status: 1,
      stdout: "UNKNOWN\n24\n",
      stderr: expect.stringMatching(/^case 1: at least \d+ boards/),
    });
    expect(await run("pizza solve --time 0", "8 0")).toMatchObject({ status: 1, stdout: "UNKNOWN\n" });
  });

  it("explains a generated puzzle", async () => {
    const puzzle = await printed("pizza generate --unique --size 4 --difficulty medium");
    expect(await printed("pizza explain", puzzle)).toContain(await printed("pizza solve", puzzle));
  });
});

it("marks the faults of a wrong floor", async () => {
  expect(await printed(`grinder show ${save("in", "1 3 0 1 0 1")} -`, "RL*")).toContain("(→)(←) *");
});
