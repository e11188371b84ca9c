import { joinChunks, Random } from "@gridwright/io-core";
import { expect, it } from "vitest";
import { describeContest } from "../../../../tooling/testing/contest.js";
import { format } from "../formats/format.js";
import { problem } from "../problem.js";
import { solve } from "../solve.js";
import { contest } from "./index.js";

const known = new Map();
const solveTileByTile = (puzzle) => solve(puzzle, { seconds: 0 });

/** Tile by tile, and a search where that is too long. `breaksOn` says on which boards a fault would show. */
function program({ breaksOn, finish = (output) => output, maxCases }, puzzles) {
  const answers = puzzles.slice(0, maxCases).map((puzzle) => {
    if (!known.has(puzzle)) {
      const byTiles = solveTileByTile(puzzle);
      known.set(puzzle, byTiles.moves.length > 10_000 ? solve(puzzle, { effort: 1 }) : byTiles);
    }
    return breaksOn?.(puzzle, known.get(puzzle).moves.length) ? { status: "impossible" } : known.get(puzzle);
  });
  return finish(joinChunks(format(answers)));
}

const misplaced = ({ tiles }) => tiles.flatMap((tile, cell) => (tile === cell + 1 ? [] : cell));
const mistakes = {
  "turns the wrong way": { finish: (output) => output.replace(/^[01] /gm, (way) => `${1 - way} `) },
  "gives the column first": { finish: (output) => output.replace(/ (\d+) (\d+)/g, " $2 $1") },
  "forgets the 2×2 board": { breaksOn: ({ tiles }) => tiles.length === 4 },
  "forgets the 3×2 board": { breaksOn: ({ rows, cols }) => rows === 3 && cols === 2 },
  "stumbles on a large sorted board": { breaksOn: ({ rows }, moves) => rows > 30 && moves === 0 },
  "cannot swap the last two tiles": {
    breaksOn: (puzzle) => puzzle.rows > 30 && misplaced(puzzle)[0] === puzzle.tiles.length - 2,
  },
  "gets lost on a long board of two columns": {
    breaksOn: ({ rows, cols }, moves) => rows === 34 && cols === 2 && moves > 300,
  },
  "slips on one shape": { breaksOn: ({ rows, cols }) => rows === 19 && cols === 7 },
  "has room for 1,024 tiles": { breaksOn: ({ tiles }) => tiles.length > 1024 },
  "has room for 5,000 boards": { maxCases: 5000 },
};

// The contest's file is most of the set's size, and none of these mistakes needs it.
const lighter = {
  ...contest,
  *testSet() {
    for (const file of contest.testSet())
      yield file.scoring ? { ...file, puzzles: file.puzzles.slice(0, 50) } : file;
  },
};
const files = describeContest(problem, lighter, { program, mistakes, random: new Random(1) });

it("keeps the boards that defeat a tile-by-tile solver in a group of their own", () => {
  for (const { group, name, puzzles } of files()) {
    const verdicts = new Set(puzzles.map((puzzle) => solveTileByTile(puzzle).moves.length > 10_000));
    expect([...verdicts], name).toEqual([group === "limit"]);
  }
});
