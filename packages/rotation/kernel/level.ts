// Gathers the cheapest entries of the beam's next level. A count of the entries at each cost lowers the cutoff as
// soon as there are enough, so that later nodes offer less.
import { COST_STEP_BITS, ENTRY_COST, ENTRY_FIELDS, LEVEL_ROOM } from "../src/solvers/engine/layout";
import { get, set } from "./arrays";

/** Costs are counted in this many steps below the first cutoff. The lowest takes all that is cheaper still. */
const STEPS = 256;
const COUNTS = memory.data(4 * STEPS, 4);

export let gathered: usize = 0;
export let gatheredCount = 0;
/** Only an entry that costs less than this is of use. */
export let cutoff = 0;
let width = 0;
let firstStep = 0;
/** The entries under the cutoff, which are always fewer than the width. */
let under = 0;

// @inline
export function entryAt(entries: usize, index: i32): usize {
  return entries + <usize>index * (4 * ENTRY_FIELDS);
}

// @inline
function stepOf(cost: i32): i32 {
  return max(0, (cost >> COST_STEP_BITS) - firstStep);
}

export function startLevel(entries: usize, levelWidth: i32, firstCutoff: i32): void {
  gathered = entries;
  gatheredCount = under = 0;
  width = levelWidth;
  firstStep = (firstCutoff >> COST_STEP_BITS) - STEPS;
  cutoff = (firstStep + STEPS) << COST_STEP_BITS;
}

/** Takes the entry that has been written after the others, and costs less than the cutoff. */
// @inline
export function gather(cost: i32): void {
  set(COUNTS, stepOf(cost), get(COUNTS, stepOf(cost)) + 1);
  gatheredCount++;
  if (++under < width) return;
  let step = stepOf(cutoff);
  do under -= get(COUNTS, --step);
  while (under >= width);
  cutoff = select((firstStep + step) << COST_STEP_BITS, i32.MIN_VALUE >> 1, step);
  if (gatheredCount >= 2 * width + LEVEL_ROOM) dropDear(true);
}

/** Keeps the entries under the cutoff, and as many at it as fill the width, in their order. */
export function dropDear(goesOn: bool): void {
  const lastStep = stepOf(cutoff);
  const entries = gathered;
  const end = entryAt(entries, gatheredCount);
  let ties = width - under;
  let kept = 0;
  for (let address = entries; address < end; address = entryAt(address, 1)) {
    const entry = v128.load(address);
    const step = stepOf(i32x4.extract_lane(entry, <u8>ENTRY_COST));
    // A step under the cutoff keeps its count for as long as the level is being gathered.
    if (!goesOn || step >= lastStep) set(COUNTS, step, 0);
    v128.store(entryAt(entries, kept), entry);
    const tied = <i32>(step === lastStep) & <i32>(ties > 0);
    ties -= tied;
    kept += <i32>(step < lastStep) | tied;
  }
  gatheredCount = kept;
}
