import { count, formatCards, generate, parse, renderSvg } from "@gridwright/pizza";
import { expect, it } from "vitest";
import { visit } from "../testing/model.js";
import { resized, stamped, toCard, toClue } from "./card.js";
import { setsOf } from "./sets.js";
import { calls } from "./worker-calls.js";

async function making() {
  const page = await visit("#pizza/make");
  return { ...page, sets: setsOf(page.workspace) };
}
const sizesOf = (sets) => sets.texts.map((text) => sets.puzzleOf(text).size);

it("keeps the meaning of any clue that it turns into a card", () => {
  for (const puzzle of generate({ size: 3, count: 40 })) {
    const clues = puzzle.clues.map((clue) => toClue(3, toCard(3, clue)));
    expect(count({ size: 3, clues }).count).toBe(count(puzzle).count);
  }
});

it("edits any cell of a card, crosses included", () => {
  const textOf = (card) => formatCards([{ size: 3, clues: [toClue(3, card)] }]).slice(8);
  const plain = stamped(resized(toCard(3, parse("Aa .")[0].clues[0]), 2, 3), 1, 2, "B*", false);
  const crossed = stamped(stamped(plain, 0, 1, "Cc", true), 1, 0, "Cb", true);
  expect([plain, crossed, stamped(plain, 0, 0, "Aa", false)].map(textOf)).toEqual([
    "Aa .  .\n.  .  B*\n",
    "not Cb\nAa x  .\nx  .  B*\n",
    ".  .  .\n.  .  B*\n",
  ]);
});

it("orders a set, undoes that, and keeps it through a reload", async () => {
  const page = await making();
  for (const size of [2, 3, 4]) page.sets.addText(`${size} 0`);
  page.sets.move(-1);
  page.sets.remove();
  page.sets.shift(-1)();
  expect(sizesOf(setsOf((await page.reload()).workspace))).toEqual([2, 4, 3]);
});

it("adds a late batch to the set that asked, and leaves the card that is being edited", async () => {
  const { sets, finish } = await making();
  sets.addText("2 0");
  sets.addBatch({ size: 3, difficulty: ["beginner", "easy"], count: 2 });
  sets.edit(parse("size 2\n\nAa Bb")[0]);
  sets.choose(0, 0);
  await finish();
  expect([sizesOf(sets), sets.texts[0], sets.chosen]).toMatchObject([
    [2, 3, 3],
    "1\n2 1\nA a H>RBb\n",
    { puzzle: 0, card: 0 },
  ]);
});

it("starts a blank puzzle blank, and edits without touching a game", async () => {
  const { sets, games } = await making();
  games.start({ size: 2, clues: [] });
  const board = [
    ["Aa", null],
    [null, null],
  ];
  const played = games.current;
  played.play([board]);
  sets.addText("2 0");
  games.start(sets.puzzleOf(sets.texts[0]));
  sets.edit(parse("size 2\n\nAa Bb")[0]);
  expect([games.current.moves, played.moves, played.puzzle.clues]).toEqual([[], [board], []]);
});

it("refuses an edit after which the puzzle would not open", async () => {
  const { sets, playground } = await making();
  sets.addText(`2 1000\n${"A a H\n".repeat(1000)}`);
  const { clues } = sets.puzzleOf(sets.texts[0]);
  sets.edit({ size: 2, clues: [...clues, clues[0]] });
  expect([sets.puzzleOf(sets.texts[0]).clues.length, playground.notice.value.isError]).toEqual([1000, true]);
});

it("flags a puzzle with no solution before it is printed", async () => {
  const { sets, playground, saved, finish } = await making();
  sets.addText("2\n1 0\n1 1\nA a N");
  sets.setTitle("Class 7");
  sets.booklet("Print");
  await finish();
  expect([playground.notice.value.text, saved]).toEqual(["Puzzle 2 has no solution.", []]);
  playground.notice.value.action.run();
  await finish();
  expect(saved[0]).toContain("<h1>Class 7</h1>");
});

it("downloads anyway the set as it is then, and warns again only of a new flaw", async () => {
  const { sets, playground, saved, finish } = await making();
  const anyway = async () => {
    const { run } = playground.notice.value.action;
    playground.notice.value = undefined;
    run();
    await finish();
  };
  sets.addText("2\n2 0\n1 1\nA a N");
  sets.booklet("Download");
  await finish();
  sets.addText("3 0");
  await anyway();
  expect([playground.notice.value.text, saved]).toEqual([expect.stringContaining("Puzzles 1 and 3"), []]);
  sets.choose(0);
  sets.remove();
  sets.setTitle("Class 8");
  sets.part.value = "puzzles";
  await anyway();
  const { html } = await calls.booklet({ texts: sets.texts, part: "puzzles", title: "Class 8" });
  expect([playground.notice.value, saved]).toEqual([undefined, [html]]);
});

it("leaves a set deleted when its puzzles arrive, and has them if the deletion is undone", async () => {
  const { sets, workspace, finish, reload } = await making();
  sets.addText("2 0");
  const set = sets.current;
  sets.addBatch({ size: 3, difficulty: "beginner", count: 1 });
  workspace.sets.delete(set);
  await finish();
  expect([workspace.sets.stored.saved, (await reload()).workspace.sets.stored.saved]).toEqual([[], []]);
  workspace.sets.undelete(set);
  expect(sizesOf(sets)).toEqual([2, 3]);
});

it("says what each change, Undo and Redo did, and goes to it", async () => {
  const { sets } = await making();
  const told = [];
  const steps = [
    () => sets.addText("3\n2 0\n3 2\nA a H\nB b H\n4 0"),
    () => [sets.choose(1), sets.edit(parse("3 2\nA a H\nB c H")[0])],
    () => sets.move(-1),
    () => [sets.choose(1), sets.remove()],
    ...[-1, -1, -1, -1, 1].map((by) => () => [sets.choose(0), sets.shift(by)()]),
  ];
  for (const step of steps) {
    step();
    told.push([sets.news, sets.index, sets.chosen.card]);
  }
  expect(told).toEqual([
    ["Puzzles 1 to 3 are added.", 0, undefined],
    ["Puzzle 2 is edited.", 1, undefined],
    ["Puzzles 1 and 2 have changed places.", 0, undefined],
    ["Puzzle 2 is removed.", 1, undefined],
    ["Undone. Puzzle 2 is back.", 1, undefined],
    ["Undone. Puzzles 1 and 2 have changed places.", 0, undefined],
    ["Undone. Puzzle 2 is as it was.", 1, 1],
    ["Undone. Puzzles 1 to 3 are removed.", -1, undefined],
    ["Redone. Puzzles 1 to 3 are added.", 0, undefined],
  ]);
});

it.each([
  ["1 1\nA a N", "no solution"],
  ["2 0", "several solutions"],
])("warns before it gives the sheet of %j", async (text, flaw) => {
  const { sets, playground, saved, finish } = await making();
  sets.downloadSheet(parse(text)[0]);
  await finish();
  expect([playground.notice.value.text, saved]).toEqual([`This puzzle has ${flaw}.`, []]);
  playground.notice.value.action.run();
  expect(saved).toEqual([renderSvg(parse(text)[0])]);
});
