import { Random } from "@gridwright/io-core";
import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { writeLink } from "../link.js";
import { setsOf } from "../pizza/sets.js";
import { visit } from "../testing/model.js";

const FLOOR = "1\n2 2 1 2 0 0\n";
const LINK = writeLink("grinder", FLOOR);
/** Lets the address catch up. */
const pause = () => vi.advanceTimersByTime(1000);

beforeEach(() => vi.useFakeTimers({ toFake: ["setTimeout"] }));
afterEach(() => vi.useRealTimers());

it("brings a deleted game back whole: on show, at its place in the list, and with its solution", async () => {
  const page = await visit(LINK);
  const { games, workspace, storage, settled } = page;
  const stored = async () => {
    await settled();
    return [...storage.rows.values()].map(([key, { id, at, value }]) =>
      key[2] === "game" ? { id, at, value } : value,
    );
  };
  workspace.solutions.learn(FLOOR, { status: "solved", floor: "R*\nRU" });
  games.current.play(["R*\n.."]);
  const before = await stored();
  const again = await page.reload();
  const { item } = again.games.current;
  again.games.shelf.delete(item);
  await again.settled();
  expect(await stored()).toEqual([]);
  again.games.shelf.undelete(item);
  await again.settled();
  expect([await stored(), again.games.current.moves]).toEqual([before, ["R*\n.."]]);
});

it.each(["make", "play"])("has the older set open again after a reload in %s", async (place) => {
  const page = await visit("#pizza/make");
  const shelf = page.workspace.sets;
  for (const title of ["A", "B"]) {
    shelf.start();
    setsOf(page.workspace).setTitle(title);
  }
  shelf.show(shelf.stored.saved[1]);
  page.playground.show("pizza", place);
  pause();
  expect((await page.reload()).workspace.sets.current.value.title).toBe("A");
});

it("lists the sets of another window without a reload", async () => {
  const first = await visit("#pizza/make");
  const second = await visit("#pizza/make", first.storage);
  setsOf(second.workspace).setTitle("Class 7");
  await second.settled();
  await first.workspace.refresh();
  expect(first.workspace.sets.stored.saved.map(({ value }) => value.title)).toEqual(["Class 7"]);
});

it("shows each of two windows on one game only its own belts, wherever Back and Forward lead", async () => {
  const random = new Random(1);
  for (let round = 0; round < 40; round++) {
    const first = await visit(LINK);
    first.games.current.play([".*\n.."]);
    await first.settled();
    const windows = [first, await visit(LINK, first.storage)];
    const belts = ["U", "D"];
    for (const [side, page] of windows.entries()) page.games.current.play([`${belts[side]}*\n..`]);
    pause();
    for (let count = 0; count < 40; count++) {
      const side = random.between(0, 1);
      const { games, playground, address, workspace } = windows[side];
      await random.pick([
        () => games.current.play([`${belts[side]}*\n${random.pick([..."URDL"])}.`]),
        () => playground.show("grinder", random.pick(["play", "check"])),
        () => address.go(random.pick([-2, -1, 1])),
        () => workspace.refresh(),
        async () => {
          windows[side] = await windows[side].reload();
        },
      ])();
      pause();
      await Promise.all(windows.map(({ settled }) => settled()));
      expect(windows.map((page) => page.games.current.moves.at(-1)[0])).toEqual(belts);
    }
  }
});
