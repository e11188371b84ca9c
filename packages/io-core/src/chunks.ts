const CHUNK_LENGTH = 1 << 16;

/** Gathers the text of each item into byte chunks large enough to write efficiently. */
export function* encodeChunks<T>(
  items: Iterable<T>,
  textOf: (item: T, index: number) => string,
): Iterable<Uint8Array> {
  const encoder = new TextEncoder();
  let pending = "";
  let index = 0;
  for (const item of items) {
    pending += textOf(item, index++);
    if (pending.length < CHUNK_LENGTH) continue;
    yield encoder.encode(pending);
    pending = "";
  }
  if (pending) yield encoder.encode(pending);
}

/** One line of JSON for each answer, with its `case` number first, in chunks. `vet` throws for a bad answer. */
export function encodeJsonLines<Answer extends object>(
  answers: Iterable<Answer>,
  firstCase = 1,
  vet?: (answer: Answer) => unknown,
): Iterable<Uint8Array> {
  return encodeChunks(answers, (answer, index) => {
    vet?.(answer);
    return `${JSON.stringify({ case: firstCase + index, ...answer })}\n`;
  });
}

/** Joins chunks of ASCII output into one string. */
export function joinChunks(chunks: Iterable<Uint8Array>): string {
  const decoder = new TextDecoder();
  return Array.from(chunks, (chunk) => decoder.decode(chunk)).join("");
}

/**
 * Writes chunks in turn. Each is handed back to its maker once `write` has finished with it, and may then be filled again:
 * touching fresh memory takes longer than to fill it.
 */
export async function writeChunks<Chunk>(
  chunks: Iterable<Chunk>,
  write: (chunk: Chunk) => unknown,
): Promise<void> {
  const iterator = chunks[Symbol.iterator]();
  for (let step = iterator.next(); !step.done; step = iterator.next(step.value)) await write(step.value);
}
