// The board that Twiddle deals for a random seed. Every draw here is one that the game makes, in its order.
import { grouped, InputError } from "@gridwright/io-core";
import { sha1 } from "@noble/hashes/legacy.js";
import { utf8ToBytes } from "@noble/hashes/utils.js";
import { puzzleIn, startOf } from "../../model/deal.js";
import { isSolved, play } from "../../model/game.js";
import { packMove } from "../../model/moves.js";
import type { Puzzle } from "../../model/puzzle.js";
import type { Params } from "./game-id.js";

const MAX_SHUFFLE_MOVES = 1e6;
/** The game shuffles again, without end, while the board comes out solved. */
const MAX_SHUFFLES = 200;
const HASH_BYTES = 20;

/** SHA-1 of a counter. */
class Stream {
  private readonly state = new Uint8Array(2 * HASH_BYTES);
  private bytes: Uint8Array;
  private used = 0;

  constructor(seed: string) {
    this.state.set(sha1(utf8ToBytes(seed)));
    this.state.set(sha1(this.state.subarray(0, HASH_BYTES)), HASH_BYTES);
    this.bytes = sha1(this.state);
  }

  private byte(): number {
    if (this.used === HASH_BYTES) {
      for (let at = 0; at < HASH_BYTES; at++) if (++this.state[at] < 256) break;
      this.bytes = sha1(this.state);
      this.used = 0;
    }
    return this.bytes[this.used++];
  }

  below(limit: number): number {
    const bits = 35 - Math.clz32(limit);
    const step = Math.floor(2 ** bits / limit);
    for (;;) {
      let value = 0;
      for (let drawn = 0; drawn < bits; drawn += 8) value = 256 * value + this.byte();
      value %= 2 ** bits;
      if (value < limit * step) return Math.floor(value / step);
    }
  }
}

/** The moves of a shuffle, give or take one. Throws if they are too many. */
export function shuffleLength({ rows, cols, block, shuffleMoves }: Params): number {
  if (shuffleMoves > MAX_SHUFFLE_MOVES)
    throw new InputError(
      `a seed is shuffled by at most ${grouped(MAX_SHUFFLE_MOVES)} moves: paste the ID from Game > Specific instead`,
    );
  return shuffleMoves || 2 * rows * cols * block ** 2;
}

export function dealSeed(params: Params, seed: string): Puzzle {
  const stream = new Stream(seed);
  const length = shuffleLength(params) + (params.shuffleMoves ? 0 : stream.below(2));
  for (let shuffles = 0; shuffles < MAX_SHUFFLES; shuffles++) {
    const game = play(startOf(params), drawMoves(params, length, stream));
    if (!isSolved(game)) return puzzleIn(params, game);
  }
  throw new InputError("every shuffle of this type ends solved, so the seed gives no board");
}

/** A move may not undo the last turn of its block, or be its third, unless another has overlapped it since. */
function drawMoves({ rows, cols, block }: Params, length: number, stream: Stream): Uint32Array {
  const across = cols - block + 1;
  const down = rows - block + 1;
  const turns = new Int32Array(across * down);
  const moves = new Uint32Array(length);
  for (let made = 0; made < length; ) {
    const col = stream.below(across);
    const row = stream.below(down);
    const direction = 2 * stream.below(2) - 1;
    const before = turns[row * across + col];
    const after = before + direction;
    if (turns.length > 1 && (Math.abs(after) < Math.abs(before) || Math.abs(after) > 2)) continue;
    for (let near = Math.max(0, row - block + 1); near < Math.min(down, row + block); near++)
      turns.fill(
        0,
        near * across + Math.max(0, col - block + 1),
        near * across + Math.min(across, col + block),
      );
    turns[row * across + col] = after;
    moves[made++] = packMove(row, col, direction < 0 ? 1 : 0);
  }
  return moves;
}
