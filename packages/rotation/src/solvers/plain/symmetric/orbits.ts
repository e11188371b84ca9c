import { type Board, inverse } from "../../../model/board.js";
import { allMoves, colOf, type PackedMove, packMove, rowOf } from "../../../model/moves.js";
import { symmetries } from "../../../model/symmetry.js";

/** A mirroring or turning of the board. If it is `backwards`, it also runs a solution from its end. */
interface Symmetry {
  readonly cells: readonly number[];
  readonly backwards: boolean;
}

/** A move with all its images: those at the start of a solution, and those at the start of its undoing. */
export interface Orbit {
  readonly forwards: readonly PackedMove[];
  readonly backwards: readonly PackedMove[];
}

const keyOf = ({ cells, backwards }: Symmetry): string => `${cells} ${backwards}`;

function compose(a: Symmetry, b: Symmetry): Symmetry {
  return { cells: b.cells.map((cell) => a.cells[cell]), backwards: a.backwards !== b.backwards };
}

/** The groups of symmetries that leave the board as it is. Of groups that mirror each other, one is kept. */
function symmetryGroups(board: Board): Symmetry[][] {
  const undoing = inverse(board).homes;
  const own: Symmetry[] = symmetries(board.rows, board.cols)
    .flatMap((cells) => [
      { cells, backwards: false },
      { cells, backwards: true },
    ])
    .filter(({ cells, backwards }) =>
      board.homes.every((home, cell) => (backwards ? undoing : board.homes)[cells[cell]] === cells[home]),
    );
  const groups: Symmetry[][] = [];
  const known = new Set([keyOf(own[0])]);
  const nameOf = (group: Symmetry[]): string => group.map(keyOf).sort().join(";");
  for (const generators of own.flatMap((a) => own.map((b) => [a, b]))) {
    const members = new Map([[keyOf(own[0]), own[0]]]);
    for (const member of members.values()) {
      for (const product of generators.map((generator) => compose(member, generator)))
        members.set(keyOf(product), product);
    }
    const group = [...members.values()];
    if (known.has(nameOf(group))) continue;
    groups.push(group);
    for (const mirror of own) {
      const undo = { ...mirror, cells: mirror.cells.map((_, cell) => mirror.cells.indexOf(cell)) };
      known.add(nameOf(group.map((member) => compose(mirror, compose(member, undo)))));
    }
  }
  return groups;
}

function imageOf({ cells }: Symmetry, cols: number, move: PackedMove): PackedMove {
  const at = rowOf(move) * cols + colOf(move);
  const ring = [at, at + 1, at + cols + 1, at + cols].map((cell) => cells[cell]);
  const corner = Math.min(...ring);
  const keepsDirection = ring[(ring.indexOf(corner) + 1) % 4] === corner + 1;
  const direction = move & 1;
  return packMove(Math.floor(corner / cols), corner % cols, keepsDirection ? direction : 1 - direction);
}

const overlap = (a: PackedMove, b: PackedMove): boolean =>
  Math.abs(rowOf(a) - rowOf(b)) < 2 && Math.abs(colOf(a) - colOf(b)) < 2;

/** For each symmetry group of the board, the orbits that keep it symmetric. Most boards have no such group. */
export function orbitSets(board: Board): Orbit[][] {
  const sets = symmetryGroups(board).map((group) => {
    return allMoves(board.rows, board.cols).flatMap((move) => {
      const images = (backwards: boolean): PackedMove[] => [
        ...new Set(
          group
            .filter((symmetry) => symmetry.backwards === backwards)
            .map((symmetry) => imageOf(symmetry, board.cols, move)),
        ),
      ];
      const forwards = images(false);
      const clashes = forwards.some((image) => image !== move && overlap(image, move));
      return clashes || Math.min(...forwards) !== move ? [] : { forwards, backwards: images(true) };
    });
  });
  return sets.filter((orbits) => orbits.length > 0);
}
