// Adds redundant constraints that let the solver count neighbours.
// Six pieces cannot each stand left of one of five, since no two pieces have the same neighbour on the right.
// In terms of cells that takes a search of every placement. In terms of who is whose neighbour, it is a matching.
import type { Pattern } from "../../model/pattern.js";
import { ANY, fits, type Kind, kindName, namedPiece } from "../../model/pieces.js";
import { groupsOf } from "../../model/placements.js";
import type { Literal } from "../sat/propagator.js";
import { AllDifferent } from "./all-different.js";
import { Encoding } from "./encoding.js";

/** With fewer pieces than this after one kind of neighbour, the search is quick without this. */
const LEAST_RIVALS = 3;
/** Past this many requests, the clauses would cost more than they are likely to save. */
const MAX_REQUESTS = 400;

/** A clue's request for a piece of some kind at a fixed step from the piece `owner`. */
interface NeighbourRequest {
  readonly clue: number;
  readonly owner: number;
  readonly kind: Kind;
}

/** All the requests for a neighbour at one step, such as one cell to the right. */
interface Side {
  readonly down: number;
  readonly across: number;
  readonly requests: NeighbourRequest[];
}

/** The most owners that want the same sauce, or the same topping. */
function mostRivals(size: number, { requests }: Side): number {
  const owners = new Map<string, Set<number>>();
  for (const { owner, kind } of requests) {
    if (namedPiece(size, kind) === ANY)
      owners.set(kindName(kind), (owners.get(kindName(kind)) ?? new Set()).add(owner));
  }
  return Math.max(0, ...Array.from(owners.values(), (set) => set.size));
}

/** The steps at which several pieces want neighbours of one kind, the most crowded first. */
function contestedSides(size: number, patterns: readonly Pattern[]): Side[] {
  const sides = new Map<number, Side>();
  const seen = new Set<string>();
  for (const [clue, pattern] of patterns.entries()) {
    const [cells] = pattern.positive ? groupsOf(size, pattern) : [[]];
    // A clue with this many letters leaves nothing to count.
    if (cells.length > 2 * size) continue;
    for (const from of cells.filter((cell) => namedPiece(size, cell) !== ANY)) {
      for (const kind of cells) {
        const down = kind.row - from.row;
        const across = kind.col - from.col;
        const owner = namedPiece(size, from);
        const step = down * 2 * size + across;
        if (step === 0 || seen.size === seen.add(`${step} ${owner} ${kindName(kind)}`).size) continue;
        const side = sides.get(step) ?? { down, across, requests: [] };
        sides.set(step, side);
        side.requests.push({ clue, owner, kind });
      }
    }
  }
  let room = MAX_REQUESTS;
  return Array.from(sides.values(), (side) => ({ side, rivals: mostRivals(size, side) }))
    .filter(({ rivals }) => rivals >= LEAST_RIVALS)
    .sort((a, b) => b.rivals - a.rivals)
    .flatMap(({ side }) => {
      if (side.requests.length > room) return [];
      room -= side.requests.length;
      return side;
    });
}

const ownersIn = ({ requests }: Side): number[] => [...new Set(requests.map(({ owner }) => owner))];

/** Makes `isNeighbour` true exactly when `piece` stands at the side's step from `owner`. */
function defineNeighbour(
  encoding: Encoding,
  side: Side,
  owner: number,
  piece: number,
  isNeighbour: Literal,
): void {
  const { size, solver } = encoding;
  const stepFrom = (cell: number, sign: number): number | undefined => {
    const row = Math.floor(cell / size) + sign * side.down;
    const col = (cell % size) + sign * side.across;
    return Math.min(row, col) >= 0 && Math.max(row, col) < size ? row * size + col : undefined;
  };
  const standing = (cell: number | undefined, which: number): Literal[] =>
    cell === undefined ? [] : [encoding.piece(cell, which)];
  for (let cell = 0; cell < encoding.cells; cell++) {
    const after = stepFrom(cell, 1);
    const before = stepFrom(cell, -1);
    solver.addClause([isNeighbour ^ 1, encoding.piece(cell, owner) ^ 1, ...standing(after, piece)]);
    solver.addClause([isNeighbour ^ 1, encoding.piece(cell, piece) ^ 1, ...standing(before, owner)]);
    if (after !== undefined)
      solver.addClause([isNeighbour, encoding.piece(cell, owner) ^ 1, encoding.piece(after, piece) ^ 1]);
  }
}

/** `switches` has the literal that each clue binds under, or is empty if all bind. */
function addSide(encoding: Encoding, side: Side, switches: readonly Literal[]): void {
  const { size, cells, solver } = encoding;
  const owners = ownersIn(side);
  const first = 2 * solver.variables;
  const rows = owners.map(() => Array.from({ length: cells }, () => solver.newVariable()));
  const isWanted = owners.map(() => solver.newVariable());
  for (const [slot, owner] of owners.entries()) {
    const requests = side.requests.filter((request) => request.owner === owner);
    const unless = ({ clue }: NeighbourRequest): Literal[] =>
      switches.length > 0 ? [switches[clue] ^ 1] : [];
    for (const [piece, isNeighbour] of rows[slot].entries()) {
      const against = requests.filter(({ kind }) => !fits(size, kind, piece));
      if (piece === owner || against.length === requests.length) solver.addClause([isNeighbour ^ 1]);
      else {
        defineNeighbour(encoding, side, owner, piece, isNeighbour);
        for (const request of against) solver.addClause([isNeighbour ^ 1, ...unless(request)]);
      }
    }
    solver.addClause([isWanted[slot] ^ 1, ...rows[slot]]);
    for (const request of requests) solver.addClause([isWanted[slot], ...unless(request)]);
  }
  const matching = new AllDifferent(solver.values, owners.length, cells, first, isWanted);
  const { extraCheck } = solver;
  solver.extraCheck = () => extraCheck() ?? matching.check();
}

function build(
  size: number,
  patterns: readonly Pattern[],
  addClue: (encoding: Encoding, pattern: Pattern) => Literal[],
): { encoding: Encoding; switches: Literal[] } {
  const sides = contestedSides(size, patterns);
  const slots = sides.reduce((sum, side) => sum + ownersIn(side).length, 0);
  const encoding = new Encoding(size, patterns.length, slots * (size * size + 1));
  const switches = patterns.flatMap((pattern) => addClue(encoding, pattern));
  for (const side of sides) addSide(encoding, side, switches);
  return { encoding, switches };
}

/** An encoding that can count neighbours. The variables that it shares with `encodingOf` have the same numbers. */
export function countingEncoding(size: number, patterns: readonly Pattern[]): Encoding {
  return build(size, patterns, (encoding, pattern) => {
    encoding.addClue(pattern);
    return [];
  }).encoding;
}

/** The same, in which each clue binds only while its switch is true. */
export function switchedEncoding(
  size: number,
  patterns: readonly Pattern[],
): { encoding: Encoding; switches: Literal[] } {
  return build(size, patterns, (encoding, pattern) => [encoding.addSwitchedClue(pattern)]);
}
