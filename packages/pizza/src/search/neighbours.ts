// Six pieces cannot each stand left of one of five, since no two pieces have the same neighbour on the right.
// In terms of cells that takes a search of every placement. In terms of who is whose neighbour, it is a matching.
import type { Pattern } from "../pattern.js";
import { ANY, fits, type Kind, kindName, namedPiece } from "../pieces.js";
import { groupsOf } from "../placements.js";
import type { Literal } from "../sat/propagator.js";
import { Matching } from "./matching.js";
import { Model } from "./model.js";

/** With fewer pieces than this after one kind of neighbour, the plain search is quick. */
const LEAST_RIVALS = 3;
/** Past this many wishes, the clauses would cost more than they are likely to save. */
const MAX_WISHES = 400;

/** A clue wants a piece of some kind at a fixed step from its `owner`. */
interface Wish {
  readonly clue: number;
  readonly owner: number;
  readonly kind: Kind;
}

/** All the wishes for one step. */
interface Crowd {
  readonly down: number;
  readonly across: number;
  readonly wishes: Wish[];
}

/** The most owners that want the same sauce, or the same topping. */
function mostRivals(size: number, { wishes }: Crowd): number {
  const owners = new Map<string, Set<number>>();
  for (const { owner, kind } of wishes) {
    if (namedPiece(size, kind) === ANY)
      owners.set(kindName(kind), (owners.get(kindName(kind)) ?? new Set()).add(owner));
  }
  return Math.max(0, ...Array.from(owners.values(), (set) => set.size));
}

/** The steps at which several pieces want neighbours of one kind, the most crowded first. */
function findCrowds(size: number, patterns: readonly Pattern[]): Crowd[] {
  const crowds = new Map<number, Crowd>();
  const seen = new Set<string>();
  for (const [clue, pattern] of patterns.entries()) {
    const [cells] = pattern.positive ? groupsOf(size, pattern) : [[]];
    // A clue with this many letters leaves nothing to count.
    if (cells.length > 2 * size) continue;
    for (const from of cells.filter((cell) => namedPiece(size, cell) !== ANY)) {
      for (const kind of cells) {
        const [down, across, owner] = [kind.row - from.row, kind.col - from.col, namedPiece(size, from)];
        const step = down * 2 * size + across;
        if (step === 0 || seen.size === seen.add(`${step} ${owner} ${kindName(kind)}`).size) continue;
        const crowd = crowds.get(step) ?? { down, across, wishes: [] };
        crowds.set(step, crowd);
        crowd.wishes.push({ clue, owner, kind });
      }
    }
  }
  let room = MAX_WISHES;
  return Array.from(crowds.values(), (crowd) => ({ crowd, rivals: mostRivals(size, crowd) }))
    .filter(({ rivals }) => rivals >= LEAST_RIVALS)
    .sort((a, b) => b.rivals - a.rivals)
    .flatMap(({ crowd }) => {
      if (crowd.wishes.length > room) return [];
      room -= crowd.wishes.length;
      return crowd;
    });
}

const ownersIn = ({ wishes }: Crowd): number[] => [...new Set(wishes.map(({ owner }) => owner))];

/** Makes `isNeighbour` true exactly when `piece` stands at the crowd's step from `owner`. */
function defineNeighbour(
  model: Model,
  crowd: Crowd,
  owner: number,
  piece: number,
  isNeighbour: Literal,
): void {
  const { size, solver } = model;
  const stepFrom = (cell: number, sign: number): number | undefined => {
    const [row, col] = [Math.floor(cell / size) + sign * crowd.down, (cell % size) + sign * crowd.across];
    return Math.min(row, col) >= 0 && Math.max(row, col) < size ? row * size + col : undefined;
  };
  const standing = (cell: number | undefined, which: number): Literal[] =>
    cell === undefined ? [] : [model.piece(cell, which)];
  for (let cell = 0; cell < model.cells; cell++) {
    const [after, before] = [stepFrom(cell, 1), stepFrom(cell, -1)];
    solver.addClause([isNeighbour ^ 1, model.piece(cell, owner) ^ 1, ...standing(after, piece)]);
    solver.addClause([isNeighbour ^ 1, model.piece(cell, piece) ^ 1, ...standing(before, owner)]);
    if (after !== undefined)
      solver.addClause([isNeighbour, model.piece(cell, owner) ^ 1, model.piece(after, piece) ^ 1]);
  }
}

/** `switches` has the literal that each clue binds under, or is empty if all bind. */
function addCrowd(model: Model, crowd: Crowd, switches: readonly Literal[]): void {
  const { size, cells, solver } = model;
  const owners = ownersIn(crowd);
  const first = 2 * solver.variables;
  const rows = owners.map(() => Array.from({ length: cells }, () => solver.newVariable()));
  const isWanted = owners.map(() => solver.newVariable());
  for (const [seat, owner] of owners.entries()) {
    const wishes = crowd.wishes.filter((wish) => wish.owner === owner);
    const unless = ({ clue }: Wish): Literal[] => (switches.length > 0 ? [switches[clue] ^ 1] : []);
    for (const [piece, isNeighbour] of rows[seat].entries()) {
      const against = wishes.filter(({ kind }) => !fits(size, kind, piece));
      if (piece === owner || against.length === wishes.length) solver.addClause([isNeighbour ^ 1]);
      else {
        defineNeighbour(model, crowd, owner, piece, isNeighbour);
        for (const wish of against) solver.addClause([isNeighbour ^ 1, ...unless(wish)]);
      }
    }
    solver.addClause([isWanted[seat] ^ 1, ...rows[seat]]);
    for (const wish of wishes) solver.addClause([isWanted[seat], ...unless(wish)]);
  }
  const matching = new Matching(solver.values, owners.length, cells, first, isWanted);
  const { extraCheck } = solver;
  solver.extraCheck = () => extraCheck() ?? matching.check();
}

function build(
  size: number,
  patterns: readonly Pattern[],
  addClue: (model: Model, pattern: Pattern) => Literal[],
): { model: Model; switches: Literal[] } {
  const crowds = findCrowds(size, patterns);
  const seats = crowds.reduce((sum, crowd) => sum + ownersIn(crowd).length, 0);
  const model = new Model(size, patterns.length, seats * (size * size + 1));
  const switches = patterns.flatMap((pattern) => addClue(model, pattern));
  for (const crowd of crowds) addCrowd(model, crowd, switches);
  return { model, switches };
}

/** A model that can count neighbours. The variables that it shares with `modelOf` have the same numbers. */
export function countingModel(size: number, patterns: readonly Pattern[]): Model {
  return build(size, patterns, (model, pattern) => {
    model.addClue(pattern);
    return [];
  }).model;
}

/** The same, in which each clue binds only while its switch is true. */
export function switchedModel(
  size: number,
  patterns: readonly Pattern[],
): { model: Model; switches: Literal[] } {
  return build(size, patterns, (model, pattern) => [model.addSwitchedClue(pattern)]);
}
