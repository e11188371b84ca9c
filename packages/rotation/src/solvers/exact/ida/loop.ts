// The depth-first search of IDA*.
//
// Moves on blocks that share no cell can come in either order, and sleep sets try only one: a move puts all earlier blocks to
// sleep, until a move that overlaps them wakes them. A half turn is always made as two clockwise turns.
import { type Int, intAt, lowestBit, setInt } from "../machine/access.js";
import * as at from "./layout.js";
import { allowed, firstTooLow, follow } from "./prune.js";

// @inline
function turned(tile: Int, turn: Int): Int {
  return (tile & ~3) | ((tile + turn) & 3);
}

// @inline
function make(move: Int): void {
  const record = intAt(at.MOVES) + at.MOVE_BYTES * move;
  const turn = intAt(record + at.TURN);
  const a = intAt(record + at.RING);
  const b = intAt(record + at.RING + 4);
  const c = intAt(record + at.RING + 8);
  const d = intAt(record + at.RING + 12);
  const last = intAt(d);
  setInt(d, turned(intAt(c), turn));
  setInt(c, turned(intAt(b), turn));
  setInt(b, turned(intAt(a), turn));
  setInt(a, turned(last, turn));
}

function isSolved(): boolean {
  const cells = intAt(at.ROWS) * intAt(at.COLS);
  for (let cell = 0; cell < cells; cell++) if (intAt(intAt(at.TILES) + 4 * cell) !== 4 * cell) return false;
  return true;
}

/** Where a frame has its set of the moves that are awake. */
// @inline
function awakeIn(frame: Int): Int {
  return frame + at.STATES + at.STATE_BYTES * intAt(at.HEURISTIC_COUNT);
}

/** Works out which moves are to be tried from a node. */
// @inline
function expand(frame: Int): void {
  const words = intAt(at.WORDS);
  const awake = awakeIn(frame);
  const end = intAt(at.HAS_WAKING) ? firstTooLow(intAt(at.HEURISTICS), frame + at.STATES) : 32 * words;
  for (let word = 0; word < words; word++) {
    let moves = 32 * word < end ? intAt(awake + 4 * word) : 0;
    if (word === end >> 5) moves &= ~(-1 << end);
    let heuristic = intAt(at.HEURISTICS);
    for (let state = frame + at.STATES; moves !== 0 && state < awake; state += at.STATE_BYTES) {
      moves = allowed(heuristic, state, word, moves);
      heuristic += at.HEURISTIC_BYTES;
    }
    setInt(awake + 4 * (words + word), moves);
  }
}

/** The next move to try from a node, or -1. */
// @inline
function takeMove(frame: Int): Int {
  const words = intAt(at.WORDS);
  const untried = awakeIn(frame) + 4 * words;
  for (let word = 0; word < words; word++) {
    const moves = intAt(untried + 4 * word);
    if (moves === 0) continue;
    setInt(untried + 4 * word, moves & (moves - 1));
    return 32 * word + lowestBit(moves);
  }
  return -1;
}

/** Writes to `next` the set of the moves that are awake after a move. */
// @inline
function sleep(awake: Int, next: Int, move: Int, isRepeated: boolean): void {
  const own = move >> 5;
  for (let word = 0; word < intAt(at.WORDS); word++)
    setInt(next + 4 * word, word < own ? 0 : intAt(awake + 4 * word));
  setInt(next + 4 * own, intAt(next + 4 * own) & (-1 << move));
  const record = intAt(at.MOVES) + at.MOVE_BYTES * move;
  for (let entry = intAt(record + at.OVERLAPS); entry < intAt(record + at.OVERLAPS_END); entry += 8) {
    const word = next + 4 * intAt(entry);
    setInt(word, intAt(word) | intAt(entry + 4));
  }
  // The block itself can only go on from one clockwise turn to a second.
  const barred = isRepeated ? 3 : 3 >> (move & 1);
  setInt(next + 4 * own, intAt(next + 4 * own) & ~(barred << (move & ~1)));
}

/** Makes a move from the node of `frame`, and fills the next frame. */
// @inline
function descend(frame: Int, frameBytes: Int, move: Int): void {
  const awake = awakeIn(frame);
  let heuristic = intAt(at.HEURISTICS);
  for (let state = frame + at.STATES; state < awake; state += at.STATE_BYTES) {
    follow(heuristic, state, state + frameBytes, move);
    heuristic += at.HEURISTIC_BYTES;
  }
  sleep(awake, awake + frameBytes, move, move === intAt(frame - frameBytes + at.MADE));
  setInt(frame + at.MADE, move);
  make(move);
}

/** Takes back the last move, and leaves the rest of its subtree unsearched. */
export function retreat(): void {
  const depth = intAt(at.DEPTH) - 1;
  make(intAt(intAt(at.FRAMES) + intAt(at.FRAME_BYTES) * depth + at.MADE) ^ 1);
  setInt(at.DEPTH, depth);
  setInt(at.IS_NEW, 0);
}

/** Searches on from where it stopped, and returns why it stops. After `SOLVED` and `LEFT_PART`, the caller must `retreat`. */
export function run(): Int {
  const frameBytes = intAt(at.FRAME_BYTES);
  const opening = intAt(at.OPENING);
  let depth = intAt(at.DEPTH);
  let frame = intAt(at.FRAMES) + frameBytes * depth;
  let isNew = intAt(at.IS_NEW) !== 0;
  let budget = intAt(at.BUDGET);
  let reason = at.PAUSED;
  while (budget > 0) {
    let move = -1;
    if (depth < intAt(at.LENGTH)) {
      if (isNew) {
        expand(frame);
        budget--;
      }
      move = takeMove(frame);
    } else if (isSolved()) {
      reason = at.SOLVED;
      break;
    }
    isNew = move >= 0;
    if (isNew) {
      descend(frame, frameBytes, move);
      depth++;
      frame += frameBytes;
      if (depth !== opening) continue;
      reason = at.ENTERED_PART;
      break;
    }
    if (depth === 0 || depth === opening) {
      reason = depth === 0 ? at.EXHAUSTED : at.LEFT_PART;
      break;
    }
    depth--;
    frame -= frameBytes;
    make(intAt(frame + at.MADE) ^ 1);
  }
  setInt(at.DEPTH, depth);
  setInt(at.IS_NEW, isNew ? 1 : 0);
  setInt(at.BUDGET, budget);
  return reason;
}
