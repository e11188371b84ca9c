import { encodeChunks } from "@gridwright/io-core";
import { type GivenAnswer, toAnswer } from "../model/answer.js";
import { colOf, rowOf } from "../model/moves.js";
import { isVariant, type Puzzle } from "../model/puzzle.js";
import { formatGameId } from "./twiddle/game-id.js";

const CHUNK_BYTES = 1 << 18;
/** More than the longest line, with the bytes that a four-byte store writes past it. */
const LINE_ROOM = 32;
const [LINE_FEED, ZERO] = [10, 48];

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
      if (writer.isFull) yield writer.take();
    }
    writer.line("");
    if (writer.isFull) yield writer.take();
  }
  yield writer.take();
}

/** Writes bytes, not strings: the contest's file has five million lines. */
class MoveWriter {
  private bytes = new Uint8Array(CHUNK_BYTES + 2 * LINE_ROOM);
  private length = 0;
  /** A space and the number `index + 1`, as up to four bytes. */
  private readonly fields = Int32Array.from({ length: 256 }, (_, index) =>
    [...` ${index + 1}`].reduceRight((packed, character) => (packed << 8) | character.charCodeAt(0), 0),
  );

  get isFull(): boolean {
    return this.length >= CHUNK_BYTES;
  }

  line(text: string): void {
    for (let index = 0; index < text.length; index++) this.bytes[this.length++] = text.charCodeAt(index);
    this.bytes[this.length++] = LINE_FEED;
  }

  /** Writes moves from `start` on until the chunk is full, and returns the index of the next. */
  moves(moves: Uint32Array, start: number): number {
    const { bytes, fields } = this;
    const view = new DataView(bytes.buffer);
    let at = this.length;
    let index = start;
    for (; index < moves.length && at < CHUNK_BYTES; index++) {
      const row = rowOf(moves[index]);
      const col = colOf(moves[index]);
      bytes[at++] = ZERO + (moves[index] & 1);
      view.setInt32(at, fields[row], true);
      at += 2 + +(row >= 9) + +(row >= 99);
      view.setInt32(at, fields[col], true);
      at += 2 + +(col >= 9) + +(col >= 99);
      bytes[at++] = LINE_FEED;
    }
    this.length = at;
    return index;
  }

  take(): Uint8Array {
    const chunk = this.bytes.subarray(0, this.length);
    this.bytes = new Uint8Array(this.bytes.length);
    this.length = 0;
    return chunk;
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
  const moveTexts: string[] = new Array(1 << 17).fill("");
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
 *
 * @example formatInput([{ rows: 2, cols: 2, tiles: [3, 1, 4, 2] }]) // "1\n2 2\n3 1\n4 2\n"
 */
export function formatInput(puzzles: readonly Puzzle[]): string {
  if (puzzles.some((puzzle) => isVariant(puzzle) || puzzle.repeats))
    return puzzles.map((puzzle) => `${formatGameId(puzzle)}\n`).join("");
  const boards = puzzles.map(({ rows, cols, tiles }) => {
    const lines = Array.from({ length: rows }, (_, row) =>
      tiles.slice(row * cols, (row + 1) * cols).join(" "),
    );
    return `${rows} ${cols}\n${lines.join("\n")}\n`;
  });
  return `${puzzles.length}\n${boards.join("\n")}`;
}
