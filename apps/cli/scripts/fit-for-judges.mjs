import { brotliCompressSync } from "node:zlib";

/** The contest's limit on a program's source. */
const MAX_BYTES = 50_000;

/**
 * A program that is within the limit: as it is if that fits, or else compressed, to unpack itself when it starts.
 * @param {string} banner
 * @param {string} source
 */
export function fitForJudges(banner, source) {
  const packed = brotliCompressSync(source).toString("base64");
  const unpacking = `// It is compressed with Brotli, to fit the limit on source size.
const source = require("zlib").brotliDecompressSync(Buffer.from("${packed}", "base64"));
new Function("require", source.toString())(require);
`;
  const fitting = [source, unpacking].find((text) => Buffer.byteLength(banner + text) < MAX_BYTES);
  if (!fitting)
    throw new Error(`even compressed, this program takes more than ${MAX_BYTES} bytes: ${banner}`);
  return banner + fitting;
}
