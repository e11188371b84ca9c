import { blockOf, forEachCarried, type Game, goalAt } from "../../../model/game.js";
import { allMoves, colOf, type PackedMove, rowOf } from "../../../model/moves.js";
import type { Clock } from "../../clock.js";
import { Shortlist } from "../../common/index.js";
import { Disorder } from "./disorder.js";

/** Levels without a better board after which a beam gives up. */
const PATIENCE = 6;
/** A scramble is light if it misplaces less than this share of the tiles. */
const LIGHT_SHARE = 0.6;
/** It is also light if it leaves this many standard deviations more neighbours than chance would. */
const LIGHT_DEVIATIONS = 2;
/** Microseconds for one lookup of a cost. */
const LOOKUP_TIME = 0.006;
/** The most entries in the tables of distances, and in the boards of one level. */
const MAX_ENTRIES = 1 << 24;

/** A board of the beam. A tile is `4 * home + facing`. */
interface BeamNode {
  readonly parent: BeamNode | undefined;
  readonly move: PackedMove;
  readonly cost: number;
  readonly hash: number;
  tiles?: Int32Array;
}

/** One direction of turn: from each cell of the block at cell 0 to where its tile goes, and what that adds to its facing. */
interface Turn {
  readonly from: Int32Array;
  readonly to: Int32Array;
  readonly facing: number;
}

const keyOf = (tile: number, cell: number): number => {
  const mixed = Math.imul(Math.imul(tile + 1, 0x45d9f3b5) ^ cell, 0x2c9277b5);
  return Math.imul(mixed ^ (mixed >>> 15), 0x45d9f3b5) >> 2;
};

const turned = (tile: number, by: number): number => (tile & ~3) | ((tile + by) & 3);

/** A beam search on `Disorder`, for any game. It needs no tables of the game's group, and undoes a light scramble at once. */
export class ScrambleBeam {
  private readonly disorder: Disorder;
  private readonly moves: PackedMove[];
  private readonly turns: Turn[];
  /** For each move, three cells for each edge round its block: outside, inside, and where the next tile inside comes from. */
  private readonly edges: Int32Array[];
  private readonly start: Int32Array;
  private readonly goal: Int32Array;

  constructor(
    private readonly game: Game,
    private readonly clock: Clock,
  ) {
    const { rows, cols, homes, facings } = game;
    const block = blockOf(game);
    this.disorder = new Disorder(game);
    this.moves = allMoves(rows - block + 2, cols - block + 2).filter((move) => move & 1 || !game.clockwise);
    this.turns = [0, 1].map((clockwise) => {
      const from: number[] = [];
      const to: number[] = [];
      forEachCarried(game, clockwise, (one, other) => {
        from.push(one);
        to.push(other);
      });
      return {
        from: Int32Array.from(from),
        to: Int32Array.from(to),
        facing: facings ? 1 + 2 * clockwise : 0,
      };
    });
    this.edges = game.block ? this.moves.map((move) => edgesOf(game, move)) : [];
    this.start = homes.map((home, cell) => 4 * home + (facings?.[cell] ?? 0));
    this.goal = homes.map((_, cell) => 4 * goalAt(game, cell));
  }

  /** Whether the board has kept clearly more of its order than a shuffle would. */
  get looksLight(): boolean {
    const { start, goal, game } = this;
    if (!game.block)
      return start.filter((tile, cell) => tile !== goal[cell]).length < LIGHT_SHARE * start.length;
    const isIntact = (one: number, other: number): boolean =>
      !this.disorder.apart[start[one] * 4 * start.length + start[other]];
    let pairs = 0;
    let intact = 0;
    let byChance = 0;
    for (let cell = 0; cell < start.length; cell++) {
      for (let other = cell + 1; other < start.length; other++) {
        const isNeighbour = other === cell + game.cols || (other === cell + 1 && other % game.cols > 0);
        if (isNeighbour) pairs++;
        if (!isIntact(cell, other)) continue;
        byChance++;
        if (isNeighbour) intact++;
      }
    }
    // An odd block keeps each tile on its chessboard colour, which doubles the chance.
    const expected = (pairs * byChance * (2 + 2 * (game.block % 2))) / start.length ** 2;
    return intact > expected + LIGHT_DEVIATIONS * Math.sqrt(expected * Math.max(0, 1 - expected / pairs));
  }

  /** A solution of fewer than `toBeat` moves, if a beam of this width finds one by `end`. */
  run(wanted: number, toBeat: number, end: number): Uint32Array | undefined {
    const { clock, disorder, start } = this;
    const width = Math.min(wanted, Math.ceil(MAX_ENTRIES / start.length));
    const firstCost = this.costOf(start, end);
    let level: BeamNode[] = [{ parent: undefined, move: 0, cost: firstCost, hash: 0, tiles: start }];
    const seen = new Set([0]);
    for (
      let depth = 0, lowest = firstCost, lastGain = 0;
      Number.isFinite(firstCost) && level.length > 0;
      depth++
    ) {
      if (level[0].cost === 0) return pathTo(level[0]);
      if (level[0].cost < lowest) {
        lowest = level[0].cost;
        lastGain = depth;
      }
      if (depth + 1 >= toBeat || depth > lastGain + PATIENCE) break;
      const children = new Shortlist<BeamNode>(width);
      const offered = new Set<number>();
      for (const parent of level) {
        if (this.isOver(end)) return undefined;
        const { filled } = disorder;
        const lookups = this.expand(
          parent,
          children,
          (hash) => !seen.has(hash) && offered.size < offered.add(hash).size,
        );
        clock.spend(LOOKUP_TIME * (lookups + disorder.filled - filled));
      }
      const next = children.sorted();
      for (const child of next) {
        child.tiles = this.after(child.parent?.tiles as Int32Array, child.move);
        seen.add(child.hash);
      }
      for (const parent of level) parent.tiles = undefined;
      level = next;
    }
    return undefined;
  }

  private isOver(end: number): boolean {
    return this.clock.now() > end || this.clock.stopped() || this.disorder.filled > MAX_ENTRIES;
  }

  /** Infinite if measuring it runs out of time. */
  private costOf(tiles: Int32Array, end: number): number {
    const { disorder, goal } = this;
    const { cols, block } = this.game;
    let cost = 0;
    for (const [cell, tile] of tiles.entries()) {
      const { filled } = disorder;
      if (tile !== goal[cell]) cost += disorder.ofTile(tile, cell);
      if (disorder.filled > filled) this.clock.spend(LOOKUP_TIME * tiles.length);
      if (disorder.filled > filled && this.isOver(end)) return Number.POSITIVE_INFINITY;
      if (block && (cell + 1) % cols > 0) cost += disorder.apart[tile * 4 * tiles.length + tiles[cell + 1]];
      if (block && cell >= cols) cost += disorder.apart[tile * 4 * tiles.length + tiles[cell - cols]];
    }
    return cost;
  }

  /** Offers each child of `parent` that `isNew`, and returns the lookups that it took. */
  private expand(parent: BeamNode, children: Shortlist<BeamNode>, isNew: (hash: number) => boolean): number {
    const { disorder, moves, turns, edges, goal } = this;
    const { cols, block } = this.game;
    const { apart } = disorder;
    const tiles = parent.tiles as Int32Array;
    let lookups = moves.length;
    for (let index = 0; index < moves.length; index++) {
      const move = moves[index];
      const corner = rowOf(move) * cols + colOf(move);
      const below = corner + cols;
      // A large board has few 2×2 blocks with anything to mend.
      const isSettled =
        !block &&
        ((tiles[corner] ^ goal[corner]) |
          (tiles[corner + 1] ^ goal[corner + 1]) |
          (tiles[below] ^ goal[below]) |
          (tiles[below + 1] ^ goal[below + 1])) ===
          0;
      if (isSettled) continue;
      const { from, to, facing } = turns[move & 1];
      let { cost, hash } = parent;
      for (let at = 0; at < from.length; at++) {
        const tile = tiles[corner + from[at]];
        cost +=
          disorder.ofTile(turned(tile, facing), corner + to[at]) - disorder.ofTile(tile, corner + from[at]);
      }
      lookups += 2 * from.length;
      if (block) {
        const edge = edges[index];
        for (let at = 0; at < edge.length; at += 3) {
          const outside = tiles[edge[at]] * 4 * tiles.length;
          cost += apart[outside + turned(tiles[edge[at + 2]], facing)] - apart[outside + tiles[edge[at + 1]]];
        }
        lookups += edge.length / 3;
      }
      if (cost >= children.bar) continue;
      for (let at = 0; at < from.length; at++) {
        const tile = tiles[corner + from[at]];
        hash =
          (hash + keyOf(turned(tile, facing), corner + to[at]) - keyOf(tile, corner + from[at])) & 0x3fffffff;
      }
      lookups += 30;
      if (isNew(hash)) children.add(cost, { parent, move, cost, hash, tiles: undefined });
    }
    return lookups;
  }

  private after(tiles: Int32Array, move: PackedMove): Int32Array {
    const { from, to, facing } = this.turns[move & 1];
    const corner = rowOf(move) * this.game.cols + colOf(move);
    const next = tiles.slice();
    for (let at = 0; at < from.length; at++) next[corner + to[at]] = turned(tiles[corner + from[at]], facing);
    this.clock.spend(1);
    return next;
  }
}

function edgesOf(game: Game, move: PackedMove): Int32Array {
  const { cols, homes } = game;
  const sources = new Map<number, number>();
  forEachCarried(game, move, (from, to) => sources.set(to, from));
  const edges = [...sources].flatMap(([cell, source]) =>
    [cell - cols, cell + cols, cell % cols > 0 ? cell - 1 : -1, (cell + 1) % cols > 0 ? cell + 1 : -1]
      .filter((outside) => outside >= 0 && outside < homes.length && !sources.has(outside))
      .flatMap((outside) => [outside, cell, source]),
  );
  return Int32Array.from(edges);
}

function pathTo(last: BeamNode): Uint32Array {
  const moves: PackedMove[] = [];
  for (let node = last; node.parent; node = node.parent) moves.push(node.move);
  return Uint32Array.from(moves).reverse();
}
