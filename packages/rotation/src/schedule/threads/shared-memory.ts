import type { Board } from "../../model/board.js";
import { type Game, isPlain } from "../../model/game.js";
import { PROOF_PARTS, ProofRecord } from "../../solvers/exact/proof-record.js";
import type { Job } from "../loop.js";
import type { Batch } from "../plan.js";

/** What every worker starts with. */
export interface SharedWork {
  readonly batch: Batch;
  readonly threads: number;
  /** Rows, columns and homes of each board, one after another. */
  readonly boards: SharedLists;
  /** The boards whole, if some are not plain. Each thread gets a copy. */
  readonly games: readonly Game[] | undefined;
  /** A solution to start from, for each board. An empty one stands for none. */
  readonly known: SharedLists | undefined;
  /** Atomics: `NEXT_SLOT`, `STOP`, then from `PROVEN` on a flag for each board. */
  readonly control: Int32Array;
  /** The marks of a `ProofRecord` for each board, if threads may share a proof. */
  readonly marks: Uint16Array | undefined;
}

export const [NEXT_SLOT, STOP, PROVEN] = [0, 1, 2];

/** In a larger batch there are always boards enough for every thread, until nearly the end. */
const MAX_RECORDS = 1000;

function recordAt({ marks }: SharedWork, index: number): ProofRecord | undefined {
  return marks && new ProofRecord(marks.subarray(index * PROOF_PARTS, (index + 1) * PROOF_PARTS));
}

/** All that a thread needs for the board at `index` of the input. */
export function jobAt(work: SharedWork, index: number): Job {
  const moves = work.known && listAt(work.known, index);
  return {
    board: work.games?.[index] ?? boardAt(work.boards, index),
    known: moves?.length ? new Uint32Array(moves) : undefined,
    record: recordAt(work, index),
  };
}

export function shareWork(
  batch: Batch,
  threads: number,
  boards: readonly Game[],
  known?: readonly (Uint32Array | undefined)[],
): SharedWork {
  // A fixed effort must repeat exactly, so each board then keeps to one thread.
  const sharesBoards = batch.effort === undefined;
  const sharesProofs = sharesBoards && boards.length <= MAX_RECORDS;
  return {
    batch,
    threads: sharesBoards ? threads : Math.min(threads, boards.length),
    marks: sharesProofs ? new Uint16Array(new SharedArrayBuffer(2 * PROOF_PARTS * boards.length)) : undefined,
    boards: shareBoards(boards),
    games: boards.every(isPlain) ? undefined : boards,
    known: known && shareLists(known.map((moves) => moves ?? [])),
    control: sharedInts(PROVEN + boards.length),
  };
}

/** Lists of numbers in memory that threads share, so that nothing is copied for each thread. */
export interface SharedLists {
  readonly values: Int32Array;
  readonly starts: Int32Array;
}

function sharedInts(length: number): Int32Array {
  return new Int32Array(new SharedArrayBuffer(4 * length));
}

/** Leaves `gap` entries free at the start of each list. */
function shareLists(lists: readonly ArrayLike<number>[], gap = 0): SharedLists {
  const starts = sharedInts(lists.length + 1);
  for (const [index, list] of lists.entries()) starts[index + 1] = starts[index] + gap + list.length;
  const values = sharedInts(starts[lists.length]);
  for (const [index, list] of lists.entries()) values.set(list, starts[index] + gap);
  return { values, starts };
}

function listAt({ values, starts }: SharedLists, index: number): Int32Array {
  return values.subarray(starts[index], starts[index + 1]);
}

function shareBoards(boards: readonly Board[]): SharedLists {
  const shared = shareLists(
    boards.map((board) => board.homes),
    2,
  );
  for (const [index, { rows, cols }] of boards.entries())
    shared.values.set([rows, cols], shared.starts[index]);
  return shared;
}

function boardAt(boards: SharedLists, index: number): Board {
  const list = listAt(boards, index);
  return { rows: list[0], cols: list[1], homes: list.slice(2) };
}
