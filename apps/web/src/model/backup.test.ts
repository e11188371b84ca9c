import { Random } from "@gridwright/io-core";
import { expect, it } from "vitest";
import { checksum } from "../checksum.js";
import { emptyBoard, withPiece } from "../pizza/rules.js";
import { setsOf } from "../pizza/sets.js";
import { visit } from "../testing/model.js";
import { backUp, restore } from "./backup.js";

const fileOf = async ({ playground }) => Buffer.from((await backUp(playground)).bytes).toString();
const restoreIn = ({ playground }, text) => restore(playground, "b.json", text);

/** Every game, set and check that the store has, and the best solution of each game. */
async function workIn(page) {
  const { playground } = await page.reload();
  const all = [];
  for (const { shelves, games, solutions } of playground.workspaces.values()) {
    for (const shelf of Object.values(shelves))
      for (const { id, at, value } of shelf.stored.saved) {
        const output = value.output instanceof Blob ? await value.output.text() : value.output;
        all.push({ id, at, ...value, output });
      }
    all.push(...games.stored.saved.flatMap(({ value }) => solutions.of(value.puzzle) ?? []));
  }
  return all;
}

/** Does `count` random things in all three puzzles. */
function work({ playground }, random, count) {
  const { rotation, pizza, grinder } = Object.fromEntries(playground.workspaces);
  const any = () => random.pick([rotation, pizza, grinder]);
  const words = () => random.pick(['"é\\', "<b>\n", "\u{1f355}", '{"$uint32":[1]}']) + random.between(0, 99);
  const deeds = [
    () => rotation.games.current.play([{ moves: Uint32Array.of(random.between(0, 3)) }]),
    () => pizza.games.current.play([withPiece(emptyBoard(3), random.between(0, 8), "Bb")]),
    () => grinder.games.current.play([`....*\n.....\n.....\n....${random.pick([..."URDL"])}`]),
    () => any().games.current.undo(),
    () => any().games.shelf.start(),
    ({ games, solutions, rules } = any()) =>
      games.current.moves.length === 0 &&
      solutions.learn(games.current.text, rules.problem.solve(games.current.puzzle)),
    () => any().checks.setInput(words(), random.pick([undefined, "in.txt"])),
    () => any().checks.setOutput(random.pick([words(), new Blob([words()])]), "out.txt"),
    () => setsOf(pizza).addText(`${random.between(2, 4)} 0`),
    () => setsOf(pizza).setTitle(words()),
    () => pizza.sets.start(),
  ];
  for (let done = 0; done < count; done++) random.pick(deeds)();
}

it("carries any work to another browser whole, adds to what is there, and does nothing the second time", async () => {
  const random = new Random(1);
  for (let round = 0; round < 30; round++) {
    const [home, empty, used] = [await visit(), await visit(), await visit()];
    work(home, random, 40);
    work(used, random, 20);
    const [file, own, other] = [await fileOf(home), await workIn(home), await workIn(used)];
    await restoreIn(empty, file);
    expect(await workIn(empty)).toEqual(own);
    await restoreIn(used, file);
    const both = await workIn(used);
    expect(both).toEqual(expect.arrayContaining([...own, ...other]));
    for (const page of [home, used, await used.reload()])
      expect(await restoreIn(page, file)).toBe("All that is in b.json is here already.");
    expect([await workIn(used), await workIn(home)]).toEqual([both, own]);
  }
});

it("keeps both versions of a game that went two ways, but adds none that has only been played on", async () => {
  const page = await visit();
  const turn = (move) => page.games.current.play([{ moves: Uint32Array.of(move) }]);
  turn(1);
  const file = await fileOf(page);
  turn(2);
  expect(await restoreIn(page, file)).toContain("here already");
  for (const _ of [1, 2]) page.games.current.undo();
  turn(3);
  expect(await restoreIn(page, file)).toBe("Restored 1 game.");
  const firstMoves = page.games.stored.saved.map(({ value }) => value.log.steps[0].moves[0]);
  expect([firstMoves, page.games.current.moves[0].moves[0]]).toEqual([[3, 1], 3]);
});

it("has what a full store could not take, and what another window has stored", async () => {
  const page = await visit();
  const other = await visit("#pizza/make", page.storage);
  setsOf(other.workspace).setTitle("Class 7");
  await other.settled();
  page.storage.refuses = () => true;
  page.checks.setInput("typed");
  expect(await restoreIn(await visit(), await fileOf(page))).toBe("Restored 1 set and 1 check.");
});

it("restores the same from a file that was changed anywhere, or else refuses it and changes nothing", async () => {
  const random = new Random(2);
  const home = await visit();
  work(home, random, 30);
  const [file, own] = [await fileOf(home), await workIn(home)];
  for (let round = 0; round < 300; round++) {
    const at = random.between(0, file.length - 1);
    const changed =
      file.slice(0, at) +
      random.pick(["", "", "7", " ", "x", '"']) +
      random.pick([file.slice(at + 1), file.slice(at), ""]);
    const page = await visit();
    const message = await restoreIn(page, changed).catch((error) => error.message);
    expect(message).toMatch(/^(Restored|b\.json (is damaged|is not a backup|was made by a newer))/);
    expect(await workIn(page)).toEqual(message.startsWith("Restored") ? own : []);
  }
});

const VERSION_1 = {
  format: "gridwright-backup",
  version: 1,
  records: [
    {
      puzzle: "rotation",
      kind: "game",
      id: "a",
      at: 1,
      value: {
        name: "2×2",
        puzzle: "1\n2 2\n2 4\n1 3\n",
        log: { steps: [{ moves: { $uint32: [1] } }], done: 1 },
      },
    },
    {
      puzzle: "pizza",
      kind: "set",
      id: "b",
      at: 2,
      value: { title: "Class 7", log: { steps: [["1\n2 0\n"]], done: 1 } },
    },
  ],
};
const signed = (file) =>
  JSON.stringify({ ...file, checksum: checksum(JSON.stringify(file.records)) }, undefined, 2);

it("opens version 1, as an editor on Windows saves it too", async () => {
  const page = await visit();
  expect(await restoreIn(page, signed(VERSION_1).replaceAll("\n", "\r\n"))).toBe(
    "Restored 1 game and 1 set.",
  );
  const { games, workspace } = await page.reload();
  const { puzzle, moves } = games.gameOf(games.stored.saved[0]);
  expect(workspace.rules.isSolved(puzzle, moves)).toBe(true);
});

it.each([
  ["1\n2 2\n1 2\n3 4", "is not a backup"],
  ['{"version":1,"records":[]}', "is not a backup"],
  ["", "is not a backup"],
  [signed({ ...VERSION_1, version: 2 }), "newer version"],
  [signed({ ...VERSION_1, records: [{ ...VERSION_1.records[0], puzzle: "maze" }] }), "newer version"],
  [signed({ ...VERSION_1, records: [{ ...VERSION_1.records[0], value: 7 }] }), "is damaged"],
  [signed(VERSION_1).slice(0, -9), "is damaged"],
])("names what is wrong with file %#", async (text, words) => {
  await expect(restoreIn(await visit(), text)).rejects.toThrow(words);
});
