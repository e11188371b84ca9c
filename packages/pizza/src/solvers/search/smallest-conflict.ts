// Few clues that cannot all be met, by the implicit hitting set method for a smallest unsatisfiable subset. Each set of clues
// that can be met leaves some out, and a conflict must take one of those. So only the sets that do so are tried, smallest first.
import type { Pattern } from "../../model/pattern.js";
import { clueJudge } from "../../model/rules.js";
import type { Pausable } from "../pausable.js";
import { minimalConflict } from "./minimal-conflict.js";
import { switchedEncoding } from "./neighbours.js";

/** Sets of up to this many clues are all tried. */
const ALWAYS_TRIED = 2;
/** Larger sets are tried for at most this many calls of the solver. */
const MAX_CALLS = 1500;
/** They also get at most this many nodes of the search. */
const MAX_NODES = 100_000;

/** Indexes of clues that conflict, of which none can be dropped. If one or two conflict, it is that few. The clues must have no board. */
export function* smallestConflict(size: number, patterns: readonly Pattern[]): Pausable<number[]> {
  const { encoding, switches } = switchedEncoding(size, patterns);
  const { solver } = encoding;
  const judges = patterns.map((pattern) => clueJudge(size, pattern));
  const literalsOf = (clues: readonly number[]): number[] => clues.map((clue) => switches[clue]);
  const leftOut: Set<number>[] = [];
  let calls = 0;
  let nodes = 0;

  const metByBoard = (): number[] => {
    const board = encoding.pieces();
    return [...judges.keys()].filter((clue) => judges[clue](board) === "met");
  };

  /** Adds clues to those that the solver's board meets, where one round of its search can, and returns the rest. */
  function* grow(): Pausable<Set<number>> {
    let met = metByBoard();
    for (let clue = 0; clue < patterns.length && calls < MAX_CALLS; clue++) {
      if (met.includes(clue)) continue;
      calls++;
      const search = solver.solve(literalsOf([...met, clue]));
      search.next();
      if (search.next().value === true) met = metByBoard();
      yield;
    }
    const isMet = new Set(met);
    return new Set([...patterns.keys()].filter((clue) => !isMet.has(clue)));
  }

  function* extend(chosen: readonly number[], most: number): Pausable<readonly number[] | undefined> {
    if (most > ALWAYS_TRIED && (calls >= MAX_CALLS || ++nodes > MAX_NODES)) return undefined;
    let missed = leftOut.find((clues) => !chosen.some((clue) => clues.has(clue)));
    if (!missed) {
      calls++;
      if (!(yield* solver.solve(literalsOf(chosen)))) return chosen;
      missed = yield* grow();
      leftOut.push(missed);
      leftOut.sort((a, b) => a.size - b.size);
    }
    if (chosen.length === most) return undefined;
    yield;
    for (const clue of missed) {
      const found = yield* extend([...chosen, clue], most);
      if (found) return found;
    }
    return undefined;
  }

  const first = (yield* minimalConflict(solver, switches)).map((isOn) => switches.indexOf(isOn));
  for (let most = 1; most < first.length; most++) {
    const found = yield* extend([], most);
    if (found) return found.toSorted((a, b) => a - b);
  }
  return first;
}
