// Finds a short argument for one more piece. It reasons forward with a reason on every struck mark, reads back from
// each piece that this settles, and pares down the shortest few.
import { ANY } from "../../model/pieces.js";
import type { Pausable } from "../pausable.js";
import type { Candidates } from "./candidates.js";
import type { ClueRule } from "./clue-rule.js";
import { type Choice, failsBySimpleSteps, wrongChoices } from "./follow.js";
import { type Inference, inferencesOf, isDeadEnd, type Single, strikesOf, type Trial } from "./inference.js";
import { lengthOf, shorten } from "./shorten.js";
import { costOf, type Reason, type Trace, unfold } from "./trace.js";

/** Passes over the clues in which an inference may still give a struck mark a cheaper reason. */
const THOROUGH_PASSES = 2;
/** How many failed choices are traced in one round. */
const TRACED_TRIALS = 24;
/** How many of those are then followed up alone. */
const LONE_TRIALS = 8;
const PARED_ARGUMENTS = 6;
/** Nobody would follow more sentences than this for one piece, so a longer argument by tries is not told. */
const MAX_SENTENCES = 100;
/** With up to this many clues, every pair of them is tried. */
const MAX_PAIRED_CLUES = 64;

/** Inferences that end with a single. */
export type Argument = readonly Inference[];

interface Refutation {
  readonly trial: Trial;
  readonly needs: readonly Reason[];
}

function singlesOn(marks: Candidates): Single[] {
  return marks.placed.flatMap((_, index) => {
    const cells = marks.cellsFor(index);
    const pieces = marks.piecesAt(index);
    const singles: Single[] = [];
    if (cells.length === 1) singles.push({ type: "single", cell: cells[0], piece: index, lastFor: "piece" });
    if (pieces.length === 1) singles.push({ type: "single", cell: index, piece: pieces[0], lastFor: "cell" });
    return singles.filter(({ cell }) => !marks.placed[cell]);
  });
}

const argumentsIn = (trace: Trace): Argument[] =>
  singlesOn(trace.marks).map((single) => [...unfold(trace.premisesOf(single)).inferences, single]);

const isNews = (inference: Inference, marks: Candidates): boolean =>
  strikesOf(inference, marks).some(([cell, pieces]) => marks.allowsAny(cell, pieces));

/** Looks at the clues over and over, until that settles some piece or shows nothing more. */
function* bySimpleSteps(
  trace: Trace,
  rules: readonly ClueRule[],
  thoroughPasses: number,
  clues: readonly number[] = [...rules.keys()],
): Pausable<Argument[]> {
  for (let pass = 1, changed = true; changed; pass++) {
    changed = false;
    for (const clue of clues) {
      for (const inference of inferencesOf(clue, rules[clue], trace.marks))
        if ((pass <= thoroughPasses || isNews(inference, trace.marks)) && trace.make(inference))
          changed = true;
      yield;
    }
    if (pass >= thoroughPasses && trace.marks.findSingle()) break;
  }
  return argumentsIn(trace);
}

/** The arguments from each of these few clues alone. The cheapest reasons, mark by mark, can miss those. */
function* byFewClues(
  known: Trace,
  rules: readonly ClueRule[],
  sets: readonly number[][],
): Pausable<Argument[]> {
  const found: Argument[] = [];
  for (const clues of sets) {
    const marks = known.marks.copy();
    for (const clue of clues) rules[clue].apply(marks);
    if (marks.findSingle()) found.push(...(yield* bySimpleSteps(known.copy(), rules, 1, clues)));
    if (found.length >= PARED_ARGUMENTS * rules.length) break;
  }
  return found;
}

/** Follows a choice to its dead end, if simple steps reach one. */
function refute(trace: Trace, rules: readonly ClueRule[], choice: Choice): Refutation | undefined {
  const tried = trace.copy();
  const { marks } = tried;
  const { cell, piece } = choice;
  tried.put(cell, piece);
  const endAt = (end: Inference): Refutation => {
    const { inferences, earlier } = unfold(tried.premisesOf(end), trace.order);
    return { trial: { type: "trial", cell, piece, inferences: [...inferences, end] }, needs: earlier };
  };
  for (let changed = true; changed; ) {
    changed = false;
    const looks = rules.map((rule, clue) => inferencesOf(clue, rule, marks));
    const ends = looks.flat().filter(isDeadEnd);
    if (ends.length > 0) return ends.map(endAt).sort(byCost)[0];
    for (const inference of looks.flat()) {
      // What was seen at the start of the pass may have become a dead end since, which the next pass reports.
      const isStale = inference.type === "fit" && inference.rule.possibleCorners(marks).length === 0;
      if (isStale || (isNews(inference, marks) && tried.make(inference))) changed = true;
    }
    for (let single = marks.findSingle(); single; single = marks.findSingle()) {
      if (single.cell === ANY || single.piece === ANY) return endAt({ type: "single", ...single });
      tried.make({ type: "single", ...single });
      changed = true;
    }
  }
  return undefined;
}

const totalCost = ({ trial, needs }: Refutation): number => trial.inferences.length + costOf(needs);
const byCost = (a: Refutation, b: Refutation): number => totalCost(a) - totalCost(b);

function* refutations(
  trace: Trace,
  rules: readonly ClueRule[],
  solution: readonly number[],
): Pausable<Refutation[]> {
  const found: Refutation[] = [];
  for (const choice of wrongChoices(trace.marks, solution)) {
    const refutation = failsBySimpleSteps(trace.marks, rules, choice) && refute(trace, rules, choice);
    if (refutation && found.push(refutation) === TRACED_TRIALS) break;
    yield;
  }
  return found.sort(byCost);
}

/** Rules out choices in rounds, until some piece is settled or no choice fails. */
function* byTrials(
  trace: Trace,
  rules: readonly ClueRule[],
  solution: readonly number[],
): Pausable<Argument[]> {
  const found: Argument[] = [];
  while (found.length === 0) {
    const failed = yield* refutations(trace, rules, solution);
    if (failed.length === 0) break;
    for (const { trial, needs } of failed.slice(0, LONE_TRIALS)) {
      const alone = trace.copy();
      alone.make(trial, { needs });
      found.push(...(yield* bySimpleSteps(alone, rules, 0)));
    }
    for (const { trial, needs } of failed) trace.make(trial, { needs });
    found.push(...(yield* bySimpleSteps(trace, rules, 1)));
  }
  return found;
}

/**
 * The shortest argument that can be found from `known` for some piece of `solution`. Choices are tried only when no
 * simple step is left, and only if `isAnyForced`.
 */
export function* argue(
  known: Trace,
  rules: readonly ClueRule[],
  solution: readonly number[],
  isAnyForced: () => Pausable<boolean>,
): Pausable<Argument | undefined> {
  const [ready] = argumentsIn(known);
  if (ready) return ready;
  const clues = [...rules.keys()];
  const alone = yield* shortestOf(
    yield* byFewClues(
      known,
      rules,
      clues.map((clue) => [clue]),
    ),
    known,
    rules,
  );
  if (alone) return alone;
  const trace = known.copy();
  const found = yield* bySimpleSteps(trace, rules, THOROUGH_PASSES);
  if (found.length === 0) {
    const tried = (yield* isAnyForced()) ? yield* byTrials(trace, rules, solution) : [];
    const shortest = yield* shortestOf(tried, known, rules);
    return shortest && lengthOf(shortest) <= MAX_SENTENCES ? shortest : undefined;
  }
  const pairs =
    clues.length > MAX_PAIRED_CLUES ? [] : clues.flatMap((one) => clues.map((other) => [one, other]));
  found.push(...(yield* byFewClues(known, rules, pairs)));
  found.push(...(yield* bySimpleSteps(known.copy(), rules, THOROUGH_PASSES, clues.toReversed())));
  return yield* shortestOf(found, known, rules);
}

function* shortestOf(
  found: readonly Argument[],
  { marks }: Trace,
  rules: readonly ClueRule[],
): Pausable<Argument | undefined> {
  const byLength = (a: Argument, b: Argument): number => lengthOf(a) - lengthOf(b);
  const pared: Argument[] = [];
  for (const argument of found.toSorted(byLength).slice(0, PARED_ARGUMENTS))
    pared.push(yield* shorten(argument, marks, rules));
  return pared.sort(byLength)[0];
}
