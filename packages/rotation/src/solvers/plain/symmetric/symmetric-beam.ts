import { afterMoves, type Board, inverse, sortedBoard } from "../../../model/board.js";
import { concatMoves, undone } from "../../../model/moves.js";
import type { Clock } from "../../clock.js";
import { CodedBoard, withEngine } from "../../engine/index.js";
import type { Orbit } from "./orbits.js";

/** Microseconds for each cell of each board that is rated. */
const CELL_TIME = 0.03;
/** Moves without a better board after which the search ends. */
const PATIENCE = 16;

interface Node {
  readonly parent: Node | undefined;
  readonly orbit: number;
  readonly cost: number;
  readonly hash: number;
}

/** The two ends of a solution, and the board that is left between them. */
export interface Ends {
  readonly start: Uint32Array;
  readonly middle: Board;
  readonly end: Uint32Array;
}

/** An orbit as two permutations: where each cell's tile comes from, and how homes are renamed. */
interface OrbitAction {
  readonly sources: Int32Array;
  readonly renaming: Int32Array;
  readonly length: number;
}

/** The boards at one depth, each with its node. */
class Layer {
  nodes: Node[] = [];
  boards: Uint8Array;
  cutoff = Number.POSITIVE_INFINITY;
  private readonly hashes = new Set<number>();

  constructor(
    private readonly cells: number,
    private readonly width: number,
  ) {
    this.boards = new Uint8Array(2 * width * cells);
  }

  add(node: Node, homes: Uint8Array): void {
    if (this.hashes.has(node.hash)) return;
    this.hashes.add(node.hash);
    this.boards.set(homes, this.nodes.length * this.cells);
    if (this.nodes.push(node) === 2 * this.width) this.trim();
  }

  trim(): void {
    const { nodes, boards, cells, width } = this;
    if (nodes.length <= width) return;
    this.cutoff = Int32Array.from(nodes, (node) => node.cost).sort()[width];
    let kept = 0;
    this.nodes = nodes.filter((node, index) => {
      if (node.cost >= this.cutoff) return false;
      boards.copyWithin(cells * kept++, cells * index, cells * (index + 1));
      return true;
    });
  }
}

/**
 * A beam search whose steps are whole orbits, so its boards stay symmetric. There are far fewer of those, and
 * the way is a half or a quarter as long. It gives the best boards of its last depths, since the last few
 * moves may have to break the symmetry.
 */
export function symmetricEnds(
  board: Board,
  orbits: readonly Orbit[],
  width: number,
  maxLength: number,
  clock: Clock,
): Ends[] {
  const { rows, cols } = board;
  const cells = rows * cols;
  const sorted = sortedBoard(rows, cols);
  const actions = orbits.map(
    ({ forwards, backwards }): OrbitAction => ({
      sources: afterMoves(sorted, forwards).homes,
      renaming: inverse(afterMoves(sorted, backwards)).homes,
      length: forwards.length + backwards.length,
    }),
  );
  const rate = rater(board);
  const layers = [new Layer(cells, width)];
  layers[0].add(
    { parent: undefined, orbit: 0, cost: Number.POSITIVE_INFINITY, hash: 0 },
    Uint8Array.from(board.homes),
  );
  const visited = new Set<number>();
  const leaders: Node[] = [];
  const child = new Uint8Array(cells);
  let lowest = Number.POSITIVE_INFINITY;
  for (
    let depth = 0, lastGain = 0;
    depth < Math.min(maxLength, lastGain + PATIENCE) && !clock.stopped();
    depth++
  ) {
    const layer = layers[depth];
    delete layers[depth];
    if (!layer) continue;
    layer.trim();
    const leader = layer.nodes.reduce((best, node) => (node.cost < best.cost ? node : best), layer.nodes[0]);
    if (!leader) continue;
    leaders.push(leader);
    if (leader.cost < lowest) {
      lowest = leader.cost;
      lastGain = depth;
    }
    if (leader.cost === 0) break;
    for (const [index, parent] of layer.nodes.entries()) {
      if (index % 256 === 255 && clock.stopped()) break;
      const start = index * cells;
      const { boards } = layer;
      // Once it stops gaining, the beam must not circle among the same boards.
      if (visited.has(parent.hash)) continue;
      if (depth > lastGain) visited.add(parent.hash);
      for (let orbit = 0; orbit < actions.length; orbit++) {
        const { sources, renaming, length } = actions[orbit];
        for (let cell = 0; cell < cells; cell++) child[cell] = renaming[boards[start + sources[cell]]];
        const cost = rate(child);
        layers[depth + length] ??= new Layer(cells, width);
        if (cost < layers[depth + length].cutoff)
          layers[depth + length].add({ parent, orbit, cost, hash: hashOf(child) }, child);
      }
    }
    clock.spend(layer.nodes.length * actions.length * cells * CELL_TIME);
  }
  return leaders.slice(-PATIENCE).map((leader) => endsOf(board, orbits, leader));
}

function hashOf(homes: Uint8Array): number {
  let hash = 0;
  for (let cell = 0; cell < homes.length; cell++)
    hash = (Math.imul(hash ^ (hash >>> 15), 0x2c9277b5) + homes[cell]) | 0;
  return hash;
}

function rater(board: Board): (homes: Uint8Array) => number {
  const { cols, homes } = board;
  const cells = homes.length;
  const heuristic = withEngine((engine) => engine.heuristics.of(board, "whole"));
  const padded = new CodedBoard(board);
  const spots = homes.map((_, cell) => padded.spot(Math.floor(cell / cols), cell % cols));
  const { codes, codeByDifference, tiles } = padded;
  return (arrangement) => {
    for (let cell = 0; cell < cells; cell++)
      codes[spots[cell]] = codeByDifference[tiles.length + spots[arrangement[cell]] - spots[cell]];
    return heuristic.total(padded);
  };
}

function endsOf(board: Board, orbits: readonly Orbit[], last: Node): Ends {
  const path: Orbit[] = [];
  for (let node = last; node.parent; node = node.parent) path.unshift(orbits[node.orbit]);
  const start = concatMoves(...path.map((orbit) => orbit.forwards));
  const undoing = concatMoves(...path.map((orbit) => orbit.backwards));
  return {
    start,
    middle: inverse(afterMoves(inverse(afterMoves(board, start)), undoing)),
    end: undone(undoing),
  };
}
