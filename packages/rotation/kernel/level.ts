// One level of a beam is an array of entries.
import { ENTRY_COST, ENTRY_FIELDS } from "../src/engine/layout";
import { get, set } from "./memory";

// @inline
export function entryAt(entries: usize, index: i32): usize {
  return entries + <usize>index * (4 * ENTRY_FIELDS);
}

/** Keeps the cheapest `width` of `count` entries, in their order. Returns the cost of the dearest kept. */
export function trim(entries: usize, count: i32, width: i32, scratch: usize): i32 {
  for (let index = 0; index < count; index++) set(scratch, index, get(entryAt(entries, index), ENTRY_COST));
  const dearest = valueAtRank(scratch, count, width - 1);
  let ties = width;
  for (let index = 0; index < count; index++) ties -= <i32>(get(scratch, index) < dearest);
  let end = entries;
  for (let index = 0; index < count; index++) {
    const entry = v128.load(entryAt(entries, index));
    const cost = i32x4.extract_lane(entry, <u8>ENTRY_COST);
    v128.store(end, entry);
    const tied = <i32>(cost === dearest) & <i32>(ties > 0);
    ties -= tied;
    end = entryAt(end, <i32>(cost < dearest) | tied);
  }
  return dearest;
}

/** Quickselect, with a partition that has no branch to mispredict. */
function valueAtRank(values: usize, count: i32, rank: i32): i32 {
  let low = 0;
  let high = count;
  let pivot = 0;
  while (low <= rank) {
    pivot = get(values, (low + high) >> 1);
    const less = partition(values, low, high, pivot);
    if (rank < less) high = less;
    else low = partition(values, less, high, pivot + 1);
  }
  return pivot;
}

// @inline
function partition(values: usize, low: i32, high: i32, limit: i32): i32 {
  let split = low;
  for (let index = low; index < high; index++) {
    const value = get(values, index);
    set(values, index, get(values, split));
    set(values, split, value);
    split += <i32>(value < limit);
  }
  return split;
}
