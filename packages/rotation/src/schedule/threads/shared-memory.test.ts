import { expect, it } from "vitest";
import { generate, parse } from "../../index.js";
import { toGames } from "../../model/to-game.js";
import { shareGames, sharePass } from "./shared-memory.js";

const games = toGames([...generate({ count: 3 }), ...parse("4x4n3ro#1")]);

it("gives another thread the same games and solutions", () => {
  const known = [
    undefined,
    { moves: Uint32Array.of(7, 8), lowerBound: 2 },
    { moves: Uint32Array.of(9), lowerBound: 0 },
  ];
  expect(structuredClone(shareGames(games, 2, false)).games).toEqual(games);
  expect(structuredClone(sharePass({ known, seed: 5 }))).toEqual({ known, seed: 5 });
});

it("shares a game's memory between threads, and with no other game", () => {
  const shared = shareGames(games, 2, false);
  const inAnotherThread = structuredClone(shared);
  shared.memories[1].fill(1);
  expect(inAnotherThread.memories.map((memory) => [...new Set(memory)])).toEqual([[0], [1], [0], [0]]);
});

it("shares none where the work is fixed, since that must repeat", () => {
  expect(shareGames(games, 2, true).memories).toEqual([]);
});
