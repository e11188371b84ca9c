import { distanceBound, lowerBound } from "./bounds.js";
import { blockOf, cellsByKind, forEachCarried, type Game, isPlain } from "./game.js";

/** `distanceBound` in any mode: one move carries its tiles only so many rows and columns, and turns only so many. */
export function travelBound(game: Game): number {
  if (isPlain(game)) return distanceBound(game);
  const { cols, facings } = game;
  const block = blockOf(game);
  let perMove = 0;
  forEachCarried(game, 0, (from, to) => {
    perMove += Math.abs((from % cols) - (to % cols));
  });
  const kinds = [...cellsByKind(game).values()];
  const bounds = [
    (cell: number): number => cell % cols,
    (cell: number): number => Math.floor(cell / cols),
  ].map((lineOf) => {
    // Along one axis, equal tiles travel least if they keep their order.
    const lines = (cells: number[]): Int32Array => Int32Array.from(cells, lineOf).sort();
    let sum = 0;
    let farthest = 0;
    for (const { from, to } of kinds) {
      const ends = lines(to);
      for (const [index, line] of lines(from).entries()) {
        sum += Math.abs(line - ends[index]);
        farthest = Math.max(farthest, Math.abs(line - ends[index]));
      }
    }
    return Math.max(sum / perMove, farthest / (block - 1));
  });
  const turns = facings?.reduce((sum, facing) => sum + Math.min(facing, 4 - facing), 0) ?? 0;
  return Math.ceil(Math.max(...bounds, turns / block ** 2));
}

/** A move carries a tile at most one step less than the block's side, rows and columns together. That binds where a kind has few tiles. */
function stepsBound(game: Game): number {
  const { cols } = game;
  const block = blockOf(game);
  let most = 0;
  for (const { from, to } of cellsByKind(game).values()) {
    const steps = [(cell: number) => cell % cols, (cell: number) => Math.floor(cell / cols)].flatMap(
      (lineOf) => {
        const starts = from.map(lineOf).sort((a, b) => a - b);
        const ends = to.map(lineOf).sort((a, b) => a - b);
        return starts.map((line, index) => Math.abs(line - ends[index]));
      },
    );
    most = Math.max(most, steps.reduce((sum, step) => sum + step) / Math.min(from.length, block ** 2));
  }
  return Math.ceil(most / (block - 1));
}

/** No solution is shorter than this. */
export function gameBound(game: Game): number {
  if (game.block || game.goal) return Math.max(travelBound(game), stepsBound(game));
  const ofCells = lowerBound(game);
  const bound = game.facings ? Math.max(ofCells, travelBound(game)) : ofCells;
  return bound + ((bound ^ ofCells) & 1);
}
