import { Random } from "@gridwright/io-core";
import { formatInput, generate, MoveList, solve } from "@gridwright/rotation";
import { describe, expect, it } from "vitest";
import { writeLink } from "../link.js";
import { afterTurn, NO_MOVES, solutionOf } from "../rotation/game.js";
import { memoryStorage, visit } from "../testing/model.js";
import { openDropped } from "./intake.js";

const SIX = formatInput(generate({ size: 4, count: 6, scramble: 9 }));
const TWO_MOVES = "1\n2 3\n5 6 2\n1 4 3\n";
const turn = (desk, col = 0) =>
  desk.move("a move", afterTurn(desk.shown.game, NO_MOVES, { row: 0, col, clockwise: true }));
const movesOn = (desk) => desk.shown.game.turns.length;
const goTo = (desk, index) => desk.goTo({ file: desk.shown.file, index });
const stateOf = ({ shown: { text, game, index }, input, draft, output }) => ({
  text,
  game,
  index,
  input,
  draft,
  output,
});

describe("a reload", () => {
  it("keeps the cases, each one's game and best, the draft, the output, Undo and the other tabs", async () => {
    const { playground, desk, reload } = await visit();
    playground.desks.get("grinder").open("floors", "1\n2 2 2 1 0 0\n");
    playground.desks.get("grinder").move("laying belts", "R*\n..");
    desk.open("six.txt", SIX);
    turn(desk);
    desk.works.learn(desk.shown.puzzle, solve(desk.shown.puzzle, { effort: 1 }));
    const { best } = desk.shown;
    goTo(desk, 1);
    turn(desk);
    turn(desk, 1);
    desk.type("half typed");
    desk.typeOutput("0");
    const next = await reload();
    expect(stateOf(next.desk)).toEqual(stateOf(desk));
    expect(next.playground.desks.get("grinder").shown.game).toBe("R*\n..");
    next.desk.undo();
    expect(movesOn(next.desk)).toBe(1);
    goTo(next.desk, 0);
    expect([movesOn(next.desk), next.desk.shown.best]).toEqual([1, best]);
  });

  it("cannot overtake a write, since none waits for the one before", async () => {
    const started = [];
    const write = (rows) => new Promise(() => started.push(...rows.map(([key]) => key[2])));
    const { desk } = await visit("", { ...memoryStorage(), write });
    turn(desk);
    await Promise.resolve();
    expect(started).toContain("work");
  });

  it("opens what version 1 stored", async () => {
    const storage = memoryStorage();
    const game = {
      turns: [Uint32Array.of(1)],
      line: { moves: Uint32Array.of(1, 2), from: 0, lowerBound: 2 },
      showsRoute: true,
    };
    const change = {
      label: "a move",
      before: { file: "a", index: 0, game: { turns: [] } },
      after: { file: "a", index: 0, game },
    };
    const best = { status: "solved", moves: { packed: Uint32Array.of(1, 2) }, lowerBound: 2, shortest: true };
    await storage.write([
      [["v1", "rotation", "file", "a"], { name: "two.txt", text: TWO_MOVES, made: 1 }],
      [["v1", "rotation", "visit", "a"], { index: 0, at: 2 }],
      [["v1", "rotation", "output", "a"], "0\n"],
      [["v1", "rotation", "draft", ""], "2 2"],
      [["v1", "rotation", "work", TWO_MOVES], { game, best, at: 3 }],
      [["v1", "rotation", "history", ""], { past: [change], future: [] }],
      [["v2", "rotation", "file", "b"], "of a later version"],
    ]);
    const { desk, reload } = await visit("", storage);
    expect(desk).toMatchObject({
      input: TWO_MOVES,
      draft: "2 2",
      output: "0\n",
      shown: { game, best },
      history: { undoLabel: "a move" },
    });
    await reload();
    expect(storage.rows.has("v2,rotation,file,b")).toBe(true);
  });
});

describe("a store that fails", () => {
  it("does no harm whatever part of a record is damaged", async () => {
    const { playground, storage, address } = await visit();
    for (const desk of playground.desks.values()) {
      desk.move("a move", desk.shown.game);
      desk.works.learn(desk.shown.puzzle, desk.play.problem.solve(desk.shown.puzzle, { seconds: Infinity }));
      desk.edit("an edit", desk.play.problem.generate({ size: 2, count: 1 })[0]);
      desk.undo();
    }
    await playground.writer.settled();
    const random = new Random(1);
    const damaged = (value) => {
      const keys = typeof value === "object" && value && !ArrayBuffer.isView(value) ? Object.keys(value) : [];
      if (keys.length === 0 || random.between(0, 4) === 0)
        return random.pick([null, -1, 99, "x", [], {}, [[7]], Uint32Array.of(9999)]);
      const key = random.pick(keys);
      return Object.assign(structuredClone(value), { [key]: damaged(value[key]) });
    };
    for (let round = 0; round < 150; round++) {
      const copy = memoryStorage();
      await copy.write(
        (await storage.read()).map(([key, value]) => [key, random.between(0, 3) ? value : damaged(value)]),
      );
      for (const desk of (await visit(address.fragment, copy)).playground.desks.values()) {
        for (const step of ["redo", "undo", "undo"]) {
          desk[step]();
          const { puzzle, game, best } = desk.shown;
          expect(desk.play.reviveGame(puzzle, game)).toEqual(game);
          if (best) expect(desk.play.problem.check(puzzle, best).ok).toBe(true);
        }
      }
    }
  });

  it("lets play go on when it cannot be read", async () => {
    const { desk } = await visit("", {
      ...memoryStorage(),
      read: () => Promise.reject(new Error("SecurityError")),
    });
    turn(desk);
    expect(movesOn(desk)).toBe(1);
  });

  it("says once that it is full, keeps what fits, and catches up when there is room", async () => {
    const { playground, desk, storage, reload } = await visit();
    storage.refuses = ([key]) => key[2] === "file";
    desk.open("six.txt", SIX);
    turn(desk);
    await playground.writer.settled();
    expect(playground.notice.value).toMatchObject({
      isError: true,
      text: expect.stringContaining("no room"),
    });
    turn(desk);
    await playground.writer.settled();
    expect(playground.notice.value).toBeUndefined();
    expect(storage.rows.has(`v1,rotation,work,${desk.shown.text}`)).toBe(true);
    storage.refuses = () => false;
    turn(desk);
    expect(stateOf((await reload()).desk)).toEqual(stateOf(desk));
  });
});

describe("the address", () => {
  it("goes back and forward between tabs, files and cases, with their games", async () => {
    const { playground, desk, address } = await visit();
    turn(desk);
    desk.open("six.txt", SIX);
    goTo(desk, 3);
    playground.show("pizza");
    address.go(-1);
    expect([playground.visit.kind, desk.input, desk.shown.index]).toEqual(["rotation", SIX, 3]);
    address.go(-2);
    expect([desk.shown.puzzles.length, movesOn(desk)]).toEqual([1, 1]);
    address.go(3);
    expect(playground.visit.kind).toBe("pizza");
  });

  it("opens a link beside the work that is there", async () => {
    const { playground, desk, address } = await visit();
    desk.open("six.txt", SIX);
    turn(desk);
    address.enter("#v1/grinder/MQoyIDIgMSAxIDEgMAo/74602407");
    expect([playground.desk.input, desk.input, movesOn(desk)]).toEqual(["1\n2 2 1 1 1 0\n", SIX, 1]);
    address.enter(writeLink("rotation", TWO_MOVES));
    desk.undo();
    expect([desk.input, movesOn(desk)]).toEqual([SIX, 1]);
  });

  it("finds the whole file from the link to its case on show", async () => {
    const { playground, desk, storage } = await visit();
    desk.open("six.txt", SIX);
    goTo(desk, 2);
    await playground.writer.settled();
    expect((await visit(playground.link, storage)).desk).toMatchObject({ input: SIX, shown: { index: 2 } });
  });

  it("keeps a damaged link only until the puzzle changes", async () => {
    const damaged = writeLink("grinder", "1\n2 2 1 1 1 0\n").slice(0, -3);
    const { playground, desk, address, reload } = await visit(damaged);
    expect([playground.visit.kind, playground.notice.value.text, address.fragment]).toEqual([
      "grinder",
      expect.stringContaining("damaged"),
      damaged,
    ]);
    desk.edit("an edit", { rows: 1, cols: 2, up: 0, right: 1, down: 0, left: 0 });
    expect(playground.notice.value).toBeUndefined();
    expect((await reload()).desk.input).toBe("1\n1 2 0 1 0 0\n");
  });
});

describe("Undo", () => {
  it("takes back any run of changes, and Redo makes them again", async () => {
    const { desk } = await visit();
    const random = new Random(2);
    const board = () => generate({ size: 3, count: random.between(1, 3), seed: random.bits() >>> 0 });
    const changes = [
      () => turn(desk),
      () => desk.move("the restart", { turns: [] }),
      () => desk.open("a file", formatInput(board())),
      () => desk.edit("an edit", board()[0]),
      () => desk.openOutput("an output", String(random.bits())),
    ];
    const states = [stateOf(desk)];
    for (let made = 0; made < 60; made++) {
      random.pick(changes)();
      states.push(stateOf(desk));
    }
    for (const state of states.toReversed().slice(1)) {
      desk.undo();
      expect(stateOf(desk)).toEqual(state);
    }
    for (const state of states.slice(1)) {
      desk.redo();
      expect(stateOf(desk)).toEqual(state);
    }
  });

  it("brings back a draft that a file has replaced", async () => {
    const { desk } = await visit();
    desk.type("2 2\n1 2");
    desk.open("six.txt", SIX);
    expect(desk.draft).toBeUndefined();
    desk.undo();
    expect(desk.draft).toBe("2 2\n1 2");
  });

  it("takes one gesture as one change", async () => {
    const { desk } = await visit("#grinder");
    const [before, drag] = [stateOf(desk), {}];
    for (const up of [21, 22, 23]) desk.edit("an edit", { ...desk.shown.puzzle, up, right: 42 - up }, drag);
    desk.undo();
    expect(stateOf(desk)).toEqual(before);
  });

  it("never loses the best solution", async () => {
    const { desk } = await visit(writeLink("rotation", TWO_MOVES));
    const { puzzle } = desk.shown;
    turn(desk);
    desk.works.learn(puzzle, solutionOf(new MoveList(Uint32Array.of(1, 2)), 1));
    desk.works.learn(puzzle, solutionOf(new MoveList(Uint32Array.of(0, 0, 0, 2)), 2));
    desk.undo();
    expect(desk.shown.best).toEqual(solutionOf(new MoveList(Uint32Array.of(1, 2)), 2));
  });
});

describe("dropped files", () => {
  it("leave the draft alone if they are bad, and name the fault", async () => {
    const { playground, desk } = await visit();
    desk.type("mine");
    expect(openDropped(desk, [{ name: "bad.txt", text: "1\n2 2\n1 2\n3 x" }])).toBe(false);
    expect([desk.draft, playground.notice.value.text]).toEqual([
      "mine",
      expect.stringContaining("bad.txt, line 4, column 3"),
    ]);
  });

  it("are told apart as input and output, in either order", async () => {
    const { desk } = await visit();
    const output = "2\n1 1 1\n0 1 2\n";
    expect(
      openDropped(desk, [
        { name: "out", text: output },
        { name: "in", text: TWO_MOVES },
      ]),
    ).toBe(true);
    expect(desk).toMatchObject({ input: TWO_MOVES, output });
    openDropped(desk, [{ name: "out", text: "1\n0 1 1\n" }]);
    expect(desk.output).toBe("1\n0 1 1\n");
  });
});

it("takes in another window's games, and keeps its own place and draft", async () => {
  const one = await visit();
  await one.playground.writer.settled();
  const other = await visit("", one.storage);
  turn(other.desk);
  other.desk.open("six.txt", SIX);
  other.desk.type("theirs");
  await other.playground.writer.settled();
  one.playground.take(await one.storage.read());
  expect([
    movesOn(one.desk),
    one.desk.shown.puzzles.length,
    one.desk.draft,
    one.desk.files.recent.length,
  ]).toEqual([1, 1, undefined, 2]);
});
