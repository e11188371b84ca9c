// With 2×2 blocks, a tile that has come home is upright or upside down. Here those are turned over, a window at a time.

import { sortedBoard } from "../../model/board.js";
import type { Game } from "../../model/game.js";
import { groupOf } from "../../model/group/game-group.js";
import { undoWord, type Word } from "../../model/group/permutation-group.js";
import { packMove } from "../../model/moves.js";
import { BreadthFirstSearch, hashKeys, tinyPatchOf } from "../exact/index.js";

/** Two boards that differ only in facings are joined by moves that only turn tiles over. This many boards give enough of those. */
const STATES_SEARCHED = 8000;
/** About what it takes to turn over a tile, by which a longer word that turns more is weighed. */
const MOVES_PER_FLIP = 3;

/** By a bit for each cell of a window, the moves that turn those tiles over and change nothing else. */
type Patterns = Map<number, Uint32Array>;

const known = new Map<string, Patterns>();

function findPatterns(rows: number, cols: number): Patterns {
  const { group, toMoves } = groupOf({ ...sortedBoard(rows, cols), facings: new Uint8Array(rows * cols) });
  const nearGoal = new BreadthFirstSearch(group, hashKeys(group), group.elementOf([]));
  while (nearGoal.count < STATES_SEARCHED) nearGoal.expand();
  const firstByTiles = new Map<number, number>();
  const words = new Map<number, Word>();
  const offer = (pattern: number, word: Word): void => {
    if (pattern !== 0 && word.length < (words.get(pattern)?.length ?? Number.POSITIVE_INFINITY))
      words.set(pattern, word);
  };
  for (let index = 0; index < nearGoal.count; index++) {
    const position = nearGoal.positionAt(index);
    const tiles = position.reduce((key, tile) => key * position.length + (tile >> 2), 0);
    const twin = firstByTiles.get(tiles) ?? index;
    firstByTiles.set(tiles, twin);
    if (twin === index) continue;
    const word = group.join(undoWord(nearGoal.wayIn(twin)), nearGoal.wayIn(index));
    for (const symmetry of group.symmetries) {
      const image = word.map((move) => symmetry[move]);
      offer(
        group.elementOf(image).reduce((bits, point, cell) => bits | (((point >> 1) & 1) << cell), 0),
        image,
      );
    }
  }
  // A map's iterator goes on to what is added, so this reaches every sum of patterns.
  const simple = [...words].sort(([, a], [, b]) => a.length - b.length);
  for (const [pattern, word] of words)
    for (const [other, more] of simple)
      if (word.length + more.length < (words.get(pattern ^ other)?.length ?? Number.POSITIVE_INFINITY))
        offer(pattern ^ other, group.join(word, more));
  return new Map([...words].map(([pattern, word]) => [pattern, toMoves(word)]));
}

/** The moves that set every tile upright. The board has more than nine cells, and an even number of them upside down. */
export function turnUpright({ rows, cols, facings = new Uint8Array(0) }: Game): number[] {
  const { rows: height, cols: width } = tinyPatchOf({ rows, cols });
  const patterns = known.get(`${height}×${width}`) ?? findPatterns(height, width);
  known.set(`${height}×${width}`, patterns);
  const flipped = facings.map((facing) => facing >> 1);
  const offsets = Array.from(
    { length: height * width },
    (_, bit) => Math.floor(bit / width) * cols + (bit % width),
  );
  const counts = Uint8Array.from(
    { length: 1 << offsets.length },
    (_, bits) => bits.toString(2).replaceAll("0", "").length,
  );
  /** By bit, the patterns that start with it. */
  const starting = offsets.map((_, bit) =>
    [...patterns].filter(([pattern]) => (pattern & -pattern) === 1 << bit),
  );
  const moves: number[] = [];
  for (let cell = flipped.indexOf(1); cell >= 0; cell = flipped.indexOf(1, cell + 1)) {
    let best = { cost: Number.POSITIVE_INFINITY, corner: 0, pattern: 0 };
    for (const [bit, offset] of offsets.entries()) {
      const top = Math.floor(cell / cols) - Math.floor(bit / width);
      const left = (cell % cols) - (bit % width);
      if (top < 0 || left < 0 || top + height > rows || left + width > cols) continue;
      const corner = cell - offset;
      const present = offsets.reduce((bits, other, index) => bits | (flipped[corner + other] << index), 0);
      for (const [pattern, { length }] of starting[bit]) {
        const cost = length + MOVES_PER_FLIP * (counts[present ^ pattern] - counts[present]);
        if (cost < best.cost) best = { cost, corner, pattern };
      }
    }
    for (const [bit, offset] of offsets.entries()) flipped[best.corner + offset] ^= (best.pattern >> bit) & 1;
    const shift = packMove(Math.floor(best.corner / cols), best.corner % cols, 0);
    for (const move of patterns.get(best.pattern) ?? []) moves.push(move + shift);
  }
  return moves;
}
