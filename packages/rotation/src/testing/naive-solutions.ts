// All the shortest solutions of a game, straight from the definition.
import { keyOf, movesOf, turnedBy } from "./naive-twiddle.js";

const nameOf = (moves) =>
  moves.map(({ row, col, clockwise }) => `${row},${col}${clockwise ? "+" : "-"}`).join(" ");

/** Every shortest sequence of moves. `near` is from `boardsNear`, and must hold all boards that are nearer than this one. */
function sequencesOf(puzzle, near) {
  const { distance } = near.get(keyOf(puzzle));
  if (distance === 0) return [[]];
  return movesOf(puzzle)
    .filter(({ clockwise }) => clockwise || !puzzle.clockwise)
    .flatMap((move) => {
      const next = turnedBy(puzzle, move);
      return near.get(keyOf(next))?.distance === distance - 1
        ? sequencesOf(next, near).map((rest) => [move, ...rest])
        : [];
    });
}

/** The sequences that swap two neighbouring moves which share no cell, or make a half turn the other way. */
function* neighboursOf(moves, { block = 2, clockwise }) {
  for (let at = 0; at + 1 < moves.length; at++) {
    const [one, other] = moves.slice(at);
    const apart = Math.max(Math.abs(one.row - other.row), Math.abs(one.col - other.col));
    const reversed = { ...one, clockwise: !one.clockwise };
    if (apart >= block) yield moves.toSpliced(at, 2, other, one);
    if (apart === 0 && !clockwise) yield moves.toSpliced(at, 2, reversed, reversed);
  }
}

/** How many different shortest solutions there are, and for any of them its number from 0. */
export function naiveSolutions(puzzle, near) {
  const numbers = new Map();
  let count = 0;
  for (const first of sequencesOf(puzzle, near)) {
    if (numbers.has(nameOf(first))) continue;
    const alike = [first];
    for (const moves of alike) {
      if (numbers.has(nameOf(moves))) continue;
      numbers.set(nameOf(moves), count);
      alike.push(...neighboursOf(moves, puzzle));
    }
    count++;
  }
  return { count, numberOf: (moves) => numbers.get(nameOf([...moves])) };
}

/** Up to `count` boards of each distance, evenly spread. */
export function spreadOver(near, count) {
  const levels = [];
  for (const board of near.values()) {
    levels[board.distance] ??= [];
    levels[board.distance].push(board);
  }
  return levels.flatMap((level) => level.filter((_, index) => index % Math.ceil(level.length / count) === 0));
}
