import { expect, it } from "vitest";
import { printed, run, save } from "../testing/run.js";

it("gives in JSON steps whose moves check takes", async () => {
  const boards = save("boards.txt", await printed("rotation generate --size 3-6 --count 5 --shuffle"));
  const lines = (await printed(`rotation explain ${boards} --format json`))
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  const answers = lines.map(({ steps, ...rest }) =>
    JSON.stringify({ ...rest, moves: steps.flatMap(({ moves }) => moves) }),
  );
  expect((await run(`rotation check ${boards} -`, answers.join("\n"))).stdout).toMatch(/^ok/);
});

it("heads each of several cases, and says why one is unreachable", async () => {
  const { status, stdout, stderr } = await run("rotation explain", "2\n2 2\n2 1\n3 4\n\n2 2\n3 1\n4 2\n");
  expect([status, stderr]).toEqual([1, expect.stringMatching(/^case 1: the board is unreachable/)]);
  expect(stdout).toMatch(/^Case 1\n.*No moves can sort.*\n\nCase 2\n.*↺ 1,1.*Sorted in 1 move\.\n$/s);
});

it("refuses another mode before it prints anything, and names the case", async () => {
  expect(await run("rotation explain", "3x3n2#1\n4x4n3#1\n")).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringMatching(/case 2: the method is for the plain game, and this one has 3×3 blocks/),
  });
});
