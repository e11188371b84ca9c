import { forEachCarried } from "../../../model/game.js";
import { allMoves } from "../../../model/moves.js";
import { MIRROR_COLS, MIRROR_ROWS, mapCells } from "../../../model/symmetry.js";
import { ordersOf, ranksAfter } from "./orders.js";

const GROUPS = 3;
const GROUP_SIZE = 4;
const HALF_TURN = MIRROR_COLS + MIRROR_ROWS;

/** A size of board, and whether only clockwise turns are moves. */
export interface Shape {
  readonly rows: number;
  readonly cols: number;
  readonly clockwise?: boolean;
}

/** Where one move takes all the boards of a section. */
export interface Link {
  readonly to: number;
  /** For each group, the `ranksAfter` the move. */
  readonly ranks: readonly Uint8Array[];
}

export interface Section {
  /** For each cell, the group of its tile. */
  readonly colouring: readonly number[];
  /** The symmetries that take it to each of the sections that it stands for, itself among them. */
  readonly symmetries: readonly number[];
}

/**
 * All boards of up to 12 cells, in sections. The tiles fall into three groups, and a *section* is the boards on which each
 * group covers the same cells. They differ only in the groups' orders. A move takes a whole section to another, and does the
 * same to the orders of all its boards, so no board ever has to be ranked.
 *
 * Each symmetry keeps every group, so it too takes a section to another, with all its distances. Only one of those is kept.
 */
export class Sections {
  readonly all: Section[] = [];
  /** The sorted board's section, in which all its orders have rank 0. */
  readonly sorted: number;
  /** For each group, its tiles in rising order. A tile is known by its home. */
  readonly groups: number[][];
  /** Where each symmetry takes each cell. A mirror turns clockwise into anticlockwise, so a clockwise game has none. */
  private readonly symmetries: number[][];
  /** Where each move takes each cell. */
  private readonly moves: number[][];
  /** By the key of any colouring: the section that stands for it, and the symmetry that takes it there. */
  private readonly sectionOf: Int32Array;
  private readonly symmetryOf: Uint8Array;
  private readonly knownRanks = new Map<number, Uint8Array>();

  constructor({ rows, cols, clockwise }: Shape) {
    const cells = [...new Array(rows * cols).keys()];
    const all = [0, HALF_TURN, MIRROR_COLS, MIRROR_ROWS].map((one) =>
      mapCells<number[]>(rows, cols, one, []),
    );
    this.symmetries = clockwise ? all.slice(0, 2) : all;
    this.groups = groupsOf(cells, all);
    this.moves = allMoves(rows, cols)
      .filter((move) => !clockwise || move & 1)
      .map((move) => {
        const images = [...cells];
        forEachCarried({ cols }, move, (from, to) => {
          images[from] = to;
        });
        return images;
      });
    this.sectionOf = new Int32Array(GROUPS ** cells.length).fill(-1);
    this.symmetryOf = new Uint8Array(this.sectionOf.length);
    this.addFrom(
      [],
      this.groups.map(({ length }) => length),
    );
    const colouring = cells.map((tile) => this.groups.findIndex((group) => group.includes(tile)));
    this.sorted = this.sectionOf[keyOf(colouring, cells)];
  }

  /** Adds every colouring that starts so, given how many cells each group still needs. */
  private addFrom(colouring: number[], needs: number[]): void {
    if (colouring.length === this.symmetries[0].length) this.add(colouring);
    for (let group = 0; group < GROUPS; group++) {
      if (needs[group] === 0) continue;
      needs[group]--;
      colouring.push(group);
      this.addFrom(colouring, needs);
      colouring.pop();
      needs[group]++;
    }
  }

  private add(colouring: readonly number[]): void {
    const symmetries: number[] = [];
    for (const [symmetry, images] of this.symmetries.entries()) {
      const key = keyOf(colouring, images);
      if (this.sectionOf[key] >= 0) continue;
      symmetries.push(symmetry);
      this.sectionOf[key] = this.all.length;
      // Each of these symmetries undoes itself.
      this.symmetryOf[key] = symmetry;
    }
    if (symmetries.length > 0) this.all.push({ colouring: [...colouring], symmetries });
  }

  /** One for each move. */
  linksOf({ colouring }: Section): Link[] {
    const cellsOfGroups = this.groups.map((_, group) => cellsOf(colouring, group));
    return this.moves.map((move) => {
      const key = keyOf(colouring, move);
      const symmetry = this.symmetryOf[key];
      const ranks = cellsOfGroups.map((cells, group) => this.ranksOf(group, cells, move, symmetry));
      return { to: this.sectionOf[key], ranks };
    });
  }

  private ranksOf(
    group: number,
    cells: readonly number[],
    move: readonly number[],
    symmetry: number,
  ): Uint8Array {
    const images = this.symmetries[symmetry];
    const places: number[] = [];
    let key = GROUPS * symmetry + group;
    for (const cell of cells) {
      let place = 0;
      for (const other of cells) if (images[move[other]] < images[move[cell]]) place++;
      places.push(place);
      key += 4 * GROUPS * GROUP_SIZE ** places.length * place;
    }
    const known = this.knownRanks.get(key);
    if (known) return known;
    const tiles = this.groups[group].map((tile, _, all) => all.indexOf(images[tile]));
    const ranks = ranksAfter({ places, tiles });
    this.knownRanks.set(key, ranks);
    return ranks;
  }

  /** The board with these ranks, and those that it stands for. Each has its tiles' homes in reading order. */
  boardsAt({ colouring, symmetries }: Section, ranks: readonly number[]): number[][] {
    const homes: number[] = [];
    for (const [group, tiles] of this.groups.entries()) {
      const order = ordersOf(tiles.length)[ranks[group]];
      for (const [place, cell] of cellsOf(colouring, group).entries()) homes[cell] = tiles[order[place]];
    }
    return symmetries.map((symmetry) => {
      const images = this.symmetries[symmetry];
      return images.map((image) => images[homes[image]]);
    });
  }
}

/** Cells that the symmetries take to each other come in fours, twos and ones. With the fours first, no group splits any. */
function groupsOf(cells: readonly number[], symmetries: readonly number[][]): number[][] {
  const orbitOf = (cell: number): number[] => [...new Set(symmetries.map((images) => images[cell]))];
  const orbits = cells.map(orbitOf).sort((a, b) => b.length - a.length);
  const inTurn = [...new Set(orbits.flat())];
  return Array.from({ length: GROUPS }, (_, group) =>
    inTurn.slice(GROUP_SIZE * group, GROUP_SIZE * (group + 1)).sort((a, b) => a - b),
  );
}

const cellsOf = (colouring: readonly number[], group: number): number[] =>
  [...colouring.keys()].filter((cell) => colouring[cell] === group);

const WEIGHTS = Array.from({ length: GROUPS * GROUP_SIZE }, (_, cell) => GROUPS ** cell);

/** A number for the colouring that this one becomes when each cell's tile goes to its image. */
function keyOf(colouring: readonly number[], images: readonly number[]): number {
  let key = 0;
  for (let cell = 0; cell < colouring.length; cell++) key += colouring[cell] * WEIGHTS[images[cell]];
  return key;
}
