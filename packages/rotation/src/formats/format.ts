import { encodeChunks } from "@gridwright/io-core";
import { type GivenAnswer, toAnswer } from "../model/answer.js";
import { colOf, type PackedMove, rowOf } from "../model/moves.js";
import { isVariant, type Puzzle } from "../model/puzzle.js";
import { formatGameId } from "./twiddle/game-id.js";

const CHUNK_BYTES = 1 << 18;
/** More than the longest line, with the bytes that an eight-byte store writes past it. */
const LINE_ROOM = 32;
const LONGEST_LINE = 10;
const LINE_FEED = 10;
const ZERO = 48;

/**
 * The contest's output, in chunks. An unreachable board gets `-1`. Throws an `InputError` for what is no answer.
 *
 * @example for (const chunk of format([answer])) process.stdout.write(chunk);
 */
export function* format(answers: Iterable<GivenAnswer>): Iterable<Uint8Array> {
  const writer = new MoveWriter();
  for (const given of answers) {
    const answer = toAnswer(given);
    const moves = answer.status === "solved" ? answer.moves.packed : undefined;
    writer.line(String(moves?.length ?? -1));
    for (let done = 0; moves && done < moves.length; ) {
      done = writer.moves(moves, done);
      if (writer.isFull) writer.restart(yield writer.chunk);
    }
    writer.line("");
    if (writer.isFull) writer.restart(yield writer.chunk);
  }
  yield writer.chunk;
}

/** Every packed move is below this, and so is its slot. */
const MOVES = 1 << 17;
/**
 * By `slotOf` a move, the first eight bytes of its line as a double, which one store can write, and the line's length. No ASCII text is a
 * NaN, whose bits might not be kept.
 */
const heads = new Float64Array(MOVES);
const lengths = new Uint8Array(MOVES);

/** Rows that lie a power of two apart would compete for the same few places in the processor's cache. */
const slotOf = (move: PackedMove): number => (move + (rowOf(move) << 3)) | 0;

function learnLine(move: PackedMove): number {
  const line = `${move & 1} ${rowOf(move) + 1} ${colOf(move) + 1}\n`;
  const view = new DataView(new ArrayBuffer(LINE_ROOM));
  for (let index = 0; index < line.length; index++) view.setUint8(index, line.charCodeAt(index));
  heads[slotOf(move)] = view.getFloat64(0, true);
  lengths[slotOf(move)] = line.length;
  return line.length;
}

/** Writes bytes, not strings: the contest's file has five million lines. */
class MoveWriter {
  private bytes = new Uint8Array(CHUNK_BYTES + 2 * LINE_ROOM);
  private length = 0;
  private view = new DataView(this.bytes.buffer);

  get isFull(): boolean {
    return this.length >= CHUNK_BYTES;
  }

  line(text: string): void {
    for (let index = 0; index < text.length; index++) this.bytes[this.length++] = text.charCodeAt(index);
    this.bytes[this.length++] = LINE_FEED;
  }

  /** Writes moves from `start` on until the chunk is full, and returns the index of the next. */
  moves(moves: Uint32Array, start: number): number {
    const end = Math.min(moves.length, start + Math.ceil((CHUNK_BYTES - this.length) / LONGEST_LINE));
    for (let index = this.fours(moves, start, end); index < end; index = this.fours(moves, index + 1, end))
      this.move(moves[index]);
    return end;
  }

  private move(move: PackedMove): void {
    const length = lengths[slotOf(move)] || learnLine(move);
    this.view.setFloat64(this.length, heads[slotOf(move)], true);
    this.length += length;
    // Past 99 a side, the column's last digit and the line's end may not have fitted.
    if (length > 8)
      this.view.setUint16(this.length - 2, ((ZERO + ((colOf(move) + 1) % 10)) << 8) | LINE_FEED);
  }

  /**
   * Writes four moves at a time, as long as their lines are known and fit eight bytes, and returns the index of the next. Looking
   * up four before storing any is much quicker, since the lookups then need not wait for the stores.
   */
  private fours(moves: Uint32Array, start: number, end: number): number {
    const { view } = this;
    // Copies, which V8 need not look up again after each store.
    const headOf = heads;
    const lengthOf = lengths;
    let at = this.length;
    let index = start;
    for (; index + 4 <= end; index += 4) {
      const a = slotOf(moves[index]);
      const b = slotOf(moves[index + 1]);
      const c = slotOf(moves[index + 2]);
      const d = slotOf(moves[index + 3]);
      const lengthA = lengthOf[a];
      const lengthB = lengthOf[b];
      const lengthC = lengthOf[c];
      const lengthD = lengthOf[d];
      if (((lengthA - 1) | (lengthB - 1) | (lengthC - 1) | (lengthD - 1)) >>> 3) break;
      const headA = headOf[a];
      const headB = headOf[b];
      const headC = headOf[c];
      const headD = headOf[d];
      view.setFloat64(at, headA, true);
      view.setFloat64(at + lengthA, headB, true);
      view.setFloat64(at + lengthA + lengthB, headC, true);
      view.setFloat64(at + lengthA + lengthB + lengthC, headD, true);
      at += lengthA + lengthB + lengthC + lengthD;
    }
    this.length = at;
    return index;
  }

  get chunk(): Uint8Array {
    return this.bytes.subarray(0, this.length);
  }

  /** Starts the next chunk, in the same memory if the reader has handed the last one back, as `writeChunks` does. */
  restart(handedBack: unknown): void {
    if ((handedBack as Uint8Array | undefined)?.buffer !== this.bytes.buffer) {
      this.bytes = new Uint8Array(this.bytes.length);
      this.view = new DataView(this.bytes.buffer);
    }
    this.length = 0;
  }
}

/**
 * One JSON object a line, in chunks: `case`, `status`, and a solution's `length`, `lowerBound`, `shortest` and
 * `moves`, or any `reason`. Throws an `InputError` for what is no answer.
 *
 * @example for (const chunk of formatJson([answer])) process.stdout.write(chunk);
 */
export function formatJson(answers: Iterable<GivenAnswer>, firstCase = 1): Iterable<Uint8Array> {
  return encodeChunks(jsonPieces(answers, firstCase), String);
}

function* jsonPieces(answers: Iterable<GivenAnswer>, firstCase: number): Iterable<string> {
  const moveTexts: string[] = new Array(MOVES).fill("");
  const moveText = (move: number): string => {
    moveTexts[move] ||= JSON.stringify({ row: rowOf(move), col: colOf(move), clockwise: (move & 1) === 1 });
    return moveTexts[move];
  };
  let number = firstCase;
  for (const given of answers) {
    const answer = toAnswer(given);
    yield `{"case":${number++},"status":"${answer.status}"`;
    if (answer.status === "solved") {
      const { moves, lowerBound, shortest } = answer;
      yield `,"length":${moves.length},"lowerBound":${lowerBound},"shortest":${shortest},"moves":[`;
      for (let start = 0; start < moves.length; start += 1000) {
        const texts: string[] = [];
        for (let index = start; index < Math.min(moves.length, start + 1000); index++)
          texts.push(moveText(moves.packed[index]));
        yield (start > 0 ? "," : "") + texts.join(",");
      }
      yield "]";
    }
    if (answer.status === "impossible" && answer.reason) yield `,"reason":${JSON.stringify(answer.reason)}`;
    yield "}\n";
  }
}

/**
 * Contest input for these puzzles. If that cannot hold one of them, they are written as Twiddle game IDs.
 * Neither format holds `clockwise`.
 *
 * @example formatInput([{ rows: 2, cols: 2, tiles: [3, 1, 4, 2] }]) // "1\n2 2\n3 1\n4 2\n"
 */
export function formatInput(puzzles: readonly Puzzle[]): string {
  if (puzzles.some((puzzle) => isVariant({ ...puzzle, clockwise: false }) || puzzle.repeats))
    return puzzles.map((puzzle) => `${formatGameId(puzzle)}\n`).join("");
  const boards = puzzles.map(({ rows, cols, tiles }) => {
    const lines = Array.from({ length: rows }, (_, row) =>
      tiles.slice(row * cols, (row + 1) * cols).join(" "),
    );
    return `${rows} ${cols}\n${lines.join("\n")}\n`;
  });
  return `${puzzles.length}\n${boards.join("\n")}`;
}
