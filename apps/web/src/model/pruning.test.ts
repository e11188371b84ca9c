import { formatInput, generate, solve } from "@gridwright/rotation";
import { expect, it } from "vitest";
import { writeLink } from "../link.js";
import { memoryStorage, visit } from "../testing/model.js";
import { KEPT_DEALS } from "./files.js";

const board = (seed) => formatInput(generate({ size: 5, seed }));
const MINE = board(1000);
const PLAYED = { turns: [Uint32Array.of(1)] };
const textsOf = ({ files, shelf }) => files.recent.map(({ file }) => shelf.get("file", file).text);
const keysOf = (storage, kind) =>
  [...storage.rows.values()]
    .filter(([key]) => key[1] === "rotation" && key[2] === kind)
    .map(([key]) => key[3]);

function dealMany(desk, count = KEPT_DEALS + 5) {
  const texts = Array.from({ length: count }, (_, seed) => board(seed));
  for (const text of texts) desk.open("a new board", text, "deal");
  return texts;
}

it("prunes the oldest untouched deals with all their records, and keeps the newest", async () => {
  const { desk, storage, reload } = await visit();
  const example = desk.input;
  desk.open("a new board", MINE, "deal");
  desk.works.learn(desk.shown.puzzle, solve(desk.shown.puzzle, { effort: 0 }));
  const dealt = dealMany(desk);
  desk.works.learn(desk.shown.puzzle, solve(desk.shown.puzzle, { effort: 0 }));
  const next = await (await reload()).reload();
  expect(textsOf(next.desk)).toEqual([...dealt.slice(5).reverse(), example]);
  expect(keysOf(storage, "visit").sort()).toEqual(keysOf(storage, "file").sort());
  expect(keysOf(storage, "work")).toEqual([dealt.at(-1)]);
});

const afterDeal = (touch) => (page) => {
  page.desk.open("a new board", MINE, "deal");
  touch(page.desk);
};

it.each([
  ["a file", ({ desk }) => desk.open("mine.txt", MINE)],
  ["a link", ({ address }) => address.enter(writeLink("rotation", MINE))],
  [
    "a file that was dealt again",
    ({ desk }) => [desk.open("mine.txt", MINE), desk.open("new", MINE, "deal")],
  ],
  ["pasted text", ({ desk }) => [desk.type(MINE), desk.loadDraft()]],
  ["a deal that was opened as a file", afterDeal((desk) => desk.open("mine.txt", MINE))],
  ["a deal that was played", afterDeal((desk) => desk.move("a move", PLAYED))],
  ["a deal that was played and undone", afterDeal((desk) => [desk.move("a move", PLAYED), desk.undo()])],
  [
    "a deal that was played elsewhere",
    afterDeal((desk) => desk.works.update(desk.shown.puzzle, { game: PLAYED })),
  ],
  ["a deal that was edited", afterDeal((desk) => desk.edit("an edit", generate({ size: 4 })[0]))],
  ["a deal with an output", afterDeal((desk) => desk.typeOutput("0"))],
])("never prunes %s", async (_, make) => {
  const page = await visit();
  make(page);
  const { input, output, shown } = page.desk;
  dealMany(page.desk);
  const { desk } = await page.reload();
  expect(desk.goTo(shown)).toBe(true);
  expect(desk).toMatchObject({ input, output, shown: { game: shown.game } });
});

it("keeps any number of files and games that an earlier release stored", async () => {
  const storage = memoryStorage();
  const texts = Array.from({ length: 2100 }, (_, seed) => board(seed));
  await storage.write([
    ...texts.map((text, at) => [["v1", "rotation", "work", text], { game: PLAYED, at }]),
    ...texts.slice(0, 60).flatMap((text, at) => [
      [["v1", "rotation", "file", `${at}`], { name: "a new 5×5", text, made: at }],
      [["v1", "rotation", "visit", `${at}`], { index: 0, at }],
    ]),
  ]);
  await (await visit("", storage)).reload();
  expect([keysOf(storage, "file").length, keysOf(storage, "work").length]).toEqual([60, 2100]);
});

it("keeps a deal that is played in one window after another has pruned it", async () => {
  const one = await visit();
  one.desk.open("a new board", MINE, "deal");
  await one.playground.writer.settled();
  const other = await visit("", one.storage);
  dealMany(other.desk, 2 * KEPT_DEALS);
  expect(textsOf((await (await other.reload()).reload()).desk)).not.toContain(MINE);
  one.desk.move("a move", PLAYED);
  expect(textsOf((await one.reload()).desk)).toContain(MINE);
});

it("reads and changes no record of another version, or of another puzzle", async () => {
  const storage = memoryStorage();
  const foreign = [
    ["v0", "rotation"],
    ["v2", "rotation"],
    ["v1", "maze"],
  ].flatMap((prefix) => [
    [[...prefix, "file", "a"], { name: "theirs", text: MINE, made: 1, isSpare: true }],
    [[...prefix, "visit", "a"], { index: 0, at: 9e15 }],
    [[...prefix, "draft", ""], "theirs"],
  ]);
  await storage.write(foreign);
  const { playground, desk, reload } = await visit("", storage);
  playground.take(foreign);
  expect([textsOf(desk), desk.draft]).toEqual([[desk.play.problem.example], undefined]);
  dealMany(desk);
  await (await reload()).reload();
  expect(await storage.read()).toEqual(expect.arrayContaining(foreign));
});
