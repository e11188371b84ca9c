import { expect, it } from "vitest";
import { writeLink } from "../link.js";
import { setsOf } from "../pizza/sets.js";
import { Controller } from "../rotation/controller.js";
import { memoryStorage, visit } from "../testing/model.js";

const TWO_MOVES = "1\n2 3\n5 6 2\n1 4 3\n";
const OLD_CLUE = "1\n2 1\nA a H>R**\n";
const NEW_CLUE = "1\n2 1\nB b H>R**\n";
const BOARD = [
  ["Bb", null],
  [null, null],
];
const turns = (...moves) => ({ turns: moves.map((move) => Uint32Array.of(move)) });
const change = (file, before, after) => ({
  label: "a change",
  before: { file, index: 0, ...before },
  after: { file, index: 0, ...after },
});

/** As the release stored them. */
async function storedByV1() {
  const storage = memoryStorage();
  const game = {
    ...turns(1),
    line: { moves: Uint32Array.of(1, 2), from: 0, lowerBound: 2 },
    showsRoute: true,
  };
  const best = { status: "solved", moves: { packed: Uint32Array.of(1, 2) }, lowerBound: 2, shortest: true };
  const past = [
    change("a", { game: turns() }, { game: turns(3) }),
    change("a", { game: turns(3) }, { game: turns() }),
    change("a", { game: turns() }, { game }),
  ];
  const rows = {
    rotation: [
      ["file", "a", { name: "two.txt", text: TWO_MOVES, made: 1 }],
      ["visit", "a", { index: 0, at: 9 }],
      ["output", "a", "0\n"],
      ["draft", "", "2 2"],
      ["work", TWO_MOVES, { game, best, at: 3 }],
      ["history", "", { past, future: [change("a", { game }, { game: turns(1, 2) })] }],
      ["file", "b", "damaged"],
    ],
    pizza: [
      ["file", "c", { name: "my 2×2", text: NEW_CLUE, made: 1 }],
      ["work", NEW_CLUE, { game: BOARD, at: 2 }],
      ["history", "", { past: [change("c", { puzzle: OLD_CLUE }, { puzzle: NEW_CLUE })], future: [] }],
    ],
    grinder: Array.from({ length: 30 }, (_, at) => [
      "work",
      `1\n2 ${at + 2} 0 ${2 * at + 3} 0 0\n`,
      { game: `${".".repeat(at + 1)}*\n${".".repeat(at + 1)}U`, at },
    ]),
  };
  await storage.write([
    ...Object.entries(rows).flatMap(([name, own]) =>
      own.map(([kind, id, value]) => [["v1", name, kind, id], value]),
    ),
    [["v3", "rotation", "game", "z"], "of a later version"],
  ]);
  return storage;
}

it.each([0, 1])(
  "opens a game with its Undo, its Redo and its solution, after %i reloads",
  async (reloads) => {
    let page = await visit(writeLink("rotation", TWO_MOVES), await storedByV1());
    if (reloads) page = await page.reload();
    const game = page.games.current;
    const controller = new Controller(game, page.workspace.solutions, page.games.helping);
    expect([game.item.value.name, controller.best.moves.length, controller.status]).toEqual([
      "two.txt",
      2,
      "The solver's move 0 of 1, the fewest from here.",
    ]);
    const paths = ["redo", "undo", "undo", "undo", "undo"].map((step) => {
      game[step]();
      return String(controller.path.value.packed);
    });
    expect(paths).toEqual(["1,2", "1", "", "3", ""]);
  },
);

it("opens the files, their outputs, the typed text, a teacher's puzzles with their edits, and games whose file is gone", async () => {
  const { playground, checks } = await (await visit("", await storedByV1())).reload();
  expect(checks.stored.saved.map(({ value }) => value)).toEqual([
    { input: "2 2", output: "" },
    { input: TWO_MOVES, inputName: "two.txt", output: "0\n" },
  ]);
  const [pizza, grinder] = ["pizza", "grinder"].map((name) => playground.workspaces.get(name));
  const sets = setsOf(pizza);
  expect([pizza.games.current.moves, sets.current.value.title, sets.texts]).toEqual([
    [BOARD],
    "my 2×2",
    [NEW_CLUE],
  ]);
  sets.shift(-1)();
  expect(sets.texts).toEqual([OLD_CLUE]);
  expect(grinder.games.stored.saved.map(({ value }) => value.log.done)).toEqual(new Array(30).fill(1));
});

it("removes only what it has carried over, and nothing while there is no room", async () => {
  const storage = await storedByV1();
  const before = structuredClone(storage.rows);
  storage.refuses = () => true;
  const page = await visit("", storage);
  await page.settled();
  expect([page.games.current.text, storage.rows]).toEqual([TWO_MOVES, before]);
  storage.refuses = () => false;
  await (await page.reload()).settled();
  expect([...storage.rows.keys()].filter((key) => !key.startsWith("v2"))).toEqual([
    "v1,rotation,file,b",
    "v3,rotation,game,z",
  ]);
});
