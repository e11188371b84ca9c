import { Random } from "@gridwright/io-core";
import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import { writeLink } from "../link.js";
import { toggleActions } from "../shared/solution-toggle.js";
import { memoryStorage, visit } from "../testing/model.js";
import { PASTED } from "./checks.js";
import { openDropped } from "./intake.js";

const FLOOR = "1\n2 2 1 2 0 0\n";
const LINK = writeLink("grinder", FLOOR);
const ONE_BELT = "R*\n..";
const SOLVED = "R*\nRU";
const floorsIn = ({ games }) => games.stored.saved.map(({ value: { log } }) => log.steps[log.done - 1]);
const file = (name, text) => ({ name, text, asOutput: text });
/** Lets the address catch up. */
const pause = () => vi.advanceTimersByTime(1000);

beforeEach(() => vi.useFakeTimers({ toFake: ["setTimeout"] }));
afterEach(() => vi.useRealTimers());

describe("a game", () => {
  it("takes no room in the store until it is played, and then only one record", async () => {
    const { games, storage, finish, settled } = await visit();
    for (const _ of [1, 2, 3]) {
      games.deal();
      await finish();
    }
    await settled();
    expect(storage.rows.size).toBe(0);
    for (const _ of [1, 2, 3]) games.current.play([{ moves: Uint32Array.of(1) }]);
    await settled();
    expect([...storage.rows.values()].map(([key]) => key[2]).sort()).toEqual(["game", "solution"]);
  });

  it("comes back after a reload, with its Undo and Redo", async () => {
    const page = await visit(LINK);
    page.games.current.play([ONE_BELT, SOLVED]);
    page.games.current.undo();
    const { current } = (await page.reload()).games;
    expect([current.moves, current.canUndo, current.canRedo]).toEqual([[ONE_BELT], true, true]);
  });

  it("is new at every start, even of a finished puzzle, and no number of others pushes it out", async () => {
    const page = await visit(LINK);
    const { puzzle } = page.games.current;
    page.games.current.play([SOLVED]);
    for (let count = 0; count < 300; count++) page.games.start(puzzle);
    expect([page.games.current.moves, page.games.current.canUndo]).toEqual([[], false]);
    pause();
    expect(floorsIn(await page.reload())).toEqual([SOLVED]);
  });

  it("takes one gesture as one move", async () => {
    const { current } = (await visit(LINK)).games;
    for (const floor of [ONE_BELT, SOLVED]) current.play([floor], "a drag");
    current.undo();
    expect(current.moves).toEqual([]);
  });

  it("keeps the belts that a solution hides, through Restart and Undo", async () => {
    const { current } = (await visit(LINK)).games;
    current.play([ONE_BELT]);
    for (const name of ["restart", "undo"]) {
      toggleActions(current, ".*\n..").solve();
      toggleActions(current, ".*\n..")[name]();
      expect([current.moves, current.aid.showsSolution]).toEqual([[ONE_BELT], false]);
    }
  });

  it("goes only when it is deleted, with its solution", async () => {
    const { games, workspace, storage, settled } = await visit(LINK);
    workspace.solutions.learn(FLOOR, { status: "solved", floor: SOLVED });
    games.current.play([ONE_BELT]);
    await settled();
    games.shelf.delete(games.current.item);
    await settled();
    expect([storage.rows.size, games.current.moves]).toEqual([0, []]);
  });
});

it("lets two windows play one game, and neither undoes or replaces the other's", async () => {
  const first = await visit(LINK);
  first.games.current.play([ONE_BELT]);
  await first.settled();
  const second = await visit(LINK, first.storage);
  second.games.current.play([SOLVED]);
  second.games.start({ rows: 1, cols: 2, up: 0, right: 1, down: 0, left: 0 });
  await second.settled();
  await first.workspace.refresh();
  expect([first.games.current.text, first.games.current.moves]).toEqual([FLOOR, [ONE_BELT]]);
  first.games.current.undo();
  pause();
  const again = await first.reload();
  expect([again.games.current.moves, floorsIn(again)]).toEqual([[], [undefined, SOLVED]]);
});

it.each([
  ["played on", (games) => games.current.play([SOLVED]), [SOLVED]],
  ["deleted", (games) => games.shelf.delete(games.current.item), []],
])(
  "takes no old revision back from a store that could not hear that the game was %s",
  async (_, change, floors) => {
    const page = await visit(LINK);
    page.games.current.play([ONE_BELT]);
    await page.settled();
    page.storage.refuses = () => true;
    change(page.games);
    await page.workspace.refresh();
    expect(floorsIn(page)).toEqual(floors);
  },
);

describe("a deal", () => {
  it("outlives a change of place and of puzzle", async () => {
    const { playground, games, finish } = await visit("#grinder");
    games.deal({ rows: 3, cols: 7 });
    playground.show("pizza", "check");
    await finish();
    expect(games.current.puzzle).toMatchObject({ rows: 3, cols: 7 });
  });

  it("waits if the player has played on", async () => {
    const { playground, games, finish } = await visit(LINK);
    games.deal();
    games.current.play([ONE_BELT]);
    await finish();
    playground.show("pizza", "play");
    expect(games.current.moves).toEqual([ONE_BELT]);
    playground.notice.value.action.run();
    expect([playground.visit.kind, games.current.puzzle.rows]).toEqual(["grinder", 5]);
  });

  it("leaves the level for New as it was, if it is cancelled", async () => {
    const { games, finish } = await visit("#pizza");
    games.deal({ size: 8, difficulty: "hard" });
    games.dealing.cancel();
    games.deal();
    await finish();
    expect(games.current.item.value.name).toBe("3×3, easy");
    games.deal({ size: 4, difficulty: "beginner" });
    await finish();
    expect(games.level.size).toBe(4);
  });

  it("names a game by the par that it has, where that is less than was asked for", async () => {
    const { games, workspace, finish } = await visit();
    games.deal({ ...workspace.rules.firstLevel, rows: 2, cols: 2 });
    await finish();
    expect([games.current.item.value.name, games.level.par]).toEqual(["2×2, par 2", 5]);
  });

  it("stops being awaited when the worker fails", async () => {
    const { playground, workspace, games, finish } = await visit();
    games.deal();
    await finish(new Error("the solver could not be started"));
    expect([workspace.games.dealing.isBusy, playground.notice.value.text]).toEqual([
      false,
      expect.stringContaining("not be started"),
    ]);
  });
});

describe("a store that fails", () => {
  it("is warned of through every move, keeps what fits, and catches up when there is room", async () => {
    const page = await visit(LINK);
    page.games.current.play([ONE_BELT]);
    await page.settled();
    page.storage.refuses = ([key]) => key[2] === "game";
    for (const floor of [SOLVED, "R*\nU."]) {
      page.games.current.play([floor]);
      page.checks.setInput(floor);
      await page.settled();
      expect(page.playground.writer.isFailing.value).toBe(true);
    }
    const other = await visit(LINK, page.storage);
    expect([floorsIn(other), other.checks.current.value.input]).toEqual([[ONE_BELT], "R*\nU."]);
    page.storage.refuses = () => false;
    page.checks.setInput(FLOOR);
    expect([floorsIn(await page.reload()), page.playground.writer.isFailing.value]).toEqual([
      ["R*\nU."],
      false,
    ]);
  });

  it("lets play go on when it cannot be read", async () => {
    const { games, playground } = await visit(LINK, {
      ...memoryStorage(),
      read: () => Promise.reject(new Error()),
    });
    expect([games.current.text, playground.writer.isFailing.value]).toEqual([FLOOR, true]);
  });

  it("does no harm whatever part of a record is damaged", async () => {
    const page = await visit();
    const moves = {
      rotation: { moves: Uint32Array.of(1) },
      pizza: new Array(3).fill([null, null, null]),
      grinder: "....*\n.....\n.....\n....U",
    };
    for (const [name, { games, checks, solutions, rules }] of page.playground.workspaces) {
      solutions.learn(games.current.text, rules.problem.solve(games.current.puzzle));
      games.current.play([moves[name]]);
      games.setLevel(rules.firstLevel);
      checks.setInput(rules.first);
    }
    await page.settled();
    function* spoiled(value) {
      yield* [null, "x", -1, [{}]];
      if (typeof value !== "object" || value === null || ArrayBuffer.isView(value)) return;
      for (const key of Object.keys(value))
        for (const bad of spoiled(value[key])) yield Object.assign(structuredClone(value), { [key]: bad });
    }
    for (const [id, [key, value]] of page.storage.rows) {
      for (const bad of spoiled(value)) {
        const storage = memoryStorage();
        storage.rows = new Map(page.storage.rows).set(id, [key, bad]);
        const { games, solutions, rules, checks } = (await visit(`#${key[1]}`, storage)).workspace;
        const { puzzle, text, moves: made } = games.current;
        const answer = solutions.of(text) ?? rules.problem.solve(puzzle);
        expect([rules.isSolved(puzzle, made), rules.problem.check(puzzle, answer).ok]).toEqual([false, true]);
        expect([games.level, checks.reading]).not.toContain(undefined);
      }
    }
  });
});

describe("the address", () => {
  it("goes back and forward between puzzles, places and games", async () => {
    const { playground, games, address } = await visit(LINK);
    const first = games.current;
    for (const step of [() => games.start(first.puzzle), () => playground.show("pizza", "make")]) {
      step();
      pause();
    }
    expect(address.fragment).toBe("#pizza/make");
    address.go(-1);
    expect([playground.visit.kind, games.current === first]).toEqual(["grinder", false]);
    address.go(-1);
    expect(games.current).toBe(first);
  });

  it("opens a link at the latest game of its puzzle, and all its cases in Check", async () => {
    const page = await visit(LINK);
    page.games.current.play([ONE_BELT]);
    page.address.enter(writeLink("grinder", "2\n1 2 0 1 0 0\n1 1 0 0 0 0\n"));
    expect([page.games.current.puzzle.rows, page.checks.reading.puzzles.length]).toEqual([1, 2]);
    page.address.enter(LINK);
    expect(page.games.current.moves).toEqual([ONE_BELT]);
  });

  it("gives each entry a title of its own", async () => {
    const { playground, games, checks, address } = await visit(LINK);
    const steps = [
      () => games.current.play([ONE_BELT]),
      () => games.start(games.current.puzzle, { file: "floor.txt" }),
      () => playground.show("grinder", "check"),
      () => checks.setInput(FLOOR, "in.txt"),
      () => playground.show("pizza", "make"),
    ];
    for (const step of steps) {
      step();
      pause();
    }
    expect(address.titles).toEqual([
      "2×2: 1 of 3 belts laid – Grinder – gridwright",
      "floor.txt, 2×2: 0 of 3 belts laid – Grinder – gridwright",
      "Check: in.txt – Grinder – gridwright",
      "Make: a set with no title – Pizza – gridwright",
    ]);
  });

  it("keeps a damaged link, and says so", async () => {
    const { playground, address } = await visit(LINK.slice(0, -3));
    expect([playground.notice.value.text, address.fragment]).toEqual([
      expect.stringContaining("damaged"),
      LINK.slice(0, -3),
    ]);
  });

  it("is written fewer than 100 times in 10 seconds of a held key, and ends at the last case", async () => {
    const page = await visit("#grinder/check");
    page.checks.setInput(`400\n${"1 2 0 1 0 0\n".repeat(400)}`);
    for (let index = 1; index <= 333; index++) {
      page.checks.cases.choose(index);
      vi.advanceTimersByTime(30);
    }
    pause();
    expect([page.address.writes < 100, (await page.reload()).checks.cases.index]).toEqual([true, 333]);
  });
});

describe("Check", () => {
  const verdictOf = async ({ checks, finish }) => {
    checks.judge();
    await finish();
    return checks.judgement?.whole.ok;
  };

  it("judges the text as it stands, and gives no verdict while that is invalid", async () => {
    const page = await visit("#grinder/check");
    page.checks.setOutput("R*\n");
    const verdicts = [];
    for (const input of [FLOOR, "1\n1 2 0 1 0", "1\n1 2 0 1 0 0"]) {
      page.checks.setInput(input);
      expect(page.checks.judgement).toBeUndefined();
      verdicts.push([await verdictOf(page), page.checks.reading.fault?.text.slice(0, 6)]);
    }
    expect(verdicts).toEqual([
      [false, undefined],
      [undefined, "Line 2"],
      [true, undefined],
    ]);
  });

  it("gives an empty file a verdict, and an empty box none", async () => {
    const page = await visit("#grinder/check");
    page.checks.setInput(FLOOR);
    expect(await verdictOf(page)).toBeUndefined();
    page.checks.setOutput("", "out.txt");
    expect(await verdictOf(page)).toBe(false);
  });

  it("keeps the output when a file is opened, and never changes a file under its name", async () => {
    const page = await visit("#grinder/check");
    page.checks.setInput("typed");
    page.checks.setOutput("R*\n");
    page.checks.setInput(FLOOR, "floor.txt");
    page.checks.setInput(`${FLOOR} `);
    const { checks } = await page.reload();
    expect(checks.stored.saved.map(({ value }) => [value.inputName, value.input, value.output])).toEqual([
      [undefined, `${FLOOR} `, "R*\n"],
      ["floor.txt", FLOOR, "R*\n"],
      [undefined, "typed", "R*\n"],
    ]);
  });

  it("loses no pasted output, whatever is pasted or dropped after it", async () => {
    const random = new Random(1);
    for (let round = 0; round < 20; round++) {
      const page = await visit(writeLink("rotation", "2 2\n3 1\n4 2"));
      const pasted = [];
      for (let moves = 1; moves <= 6; moves++) {
        const name = random.pick([PASTED, PASTED, "out.txt"]);
        const output = `${moves}\n${"1 1 1\n".repeat(moves)}`;
        openDropped(page.workspace, moves === 1 ? "play" : random.pick(["play", "check"]), [
          file(name, output),
        ]);
        expect(page.checks.current.value.output).toBe(output);
        if (name === PASTED) pasted.push(output);
      }
      const { checks } = await page.reload();
      expect(checks.stored.saved.map(({ value }) => value.output)).toEqual(expect.arrayContaining(pasted));
    }
  });

  it("downloads the answer that is on screen, after a change of place too", async () => {
    const { playground, workspace, checks, saved, finish } = await visit("#grinder/check");
    const text = "1\n2 3 2 2 0 1\n";
    const floor = "RR*\nUUL";
    expect(workspace.rules.problem.solveText(text)).not.toBe(`${floor}\n`);
    checks.setInput("2\n2 3 2 2 0 1\n1 2 1 0 0 0\n");
    checks.downloadOutput();
    workspace.solutions.learn(text, { status: "solved", floor });
    playground.show("pizza", "play");
    await finish();
    expect(saved).toEqual([`${floor}\n\nimpossible\n`]);
  });
});
