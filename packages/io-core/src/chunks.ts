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

/** One line of JSON for each answer, with its `case` number first, in chunks. */
export function encodeJsonLines(answers: Iterable<object>): Iterable<Uint8Array> {
  return encodeChunks(answers, (answer, index) => `${JSON.stringify({ case: index + 1, ...answer })}\n`);
}

/** Joins chunks of ASCII output into one string. */
export function joinChunks(chunks: Iterable<Uint8Array>): string {
  const decoder = new TextDecoder();
  return Array.from(chunks, (chunk) => decoder.decode(chunk)).join("");
}
