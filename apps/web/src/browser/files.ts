import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { MAX_FILE_BYTES } from "@gridwright/io-core";
import { MAX_SHOWN } from "../model/checks.js";
import { MAX_INPUT_BYTES, type OpenedFile } from "../model/intake.js";

const TYPES: Readonly<Record<string, string>> = {
  svg: "image/svg+xml",
  html: "text/html",
  json: "application/json",
};

/** Throws an error with a message for the user. */
async function bytesOf(file: File): Promise<ArrayBuffer> {
  const { name, size } = file;
  if (size > MAX_FILE_BYTES) throw new Error(`${name} is larger than the limit of 256 MiB.`);
  return file.arrayBuffer().catch(() => {
    throw new Error(`${name} cannot be read. If it is a folder, drop a file from inside it.`);
  });
}

export const readText = async (file: File): Promise<string> => legacyHookDecode(await bytesOf(file), "utf-8");

export async function readFile(file: File): Promise<OpenedFile> {
  const { name, size } = file;
  const bytes = await bytesOf(file);
  const text = size > MAX_INPUT_BYTES ? undefined : legacyHookDecode(bytes, "utf-8");
  // The blob is a copy, since a program may write the file again.
  return { name, text, asOutput: text !== undefined && text.length <= MAX_SHOWN ? text : new Blob([bytes]) };
}

export function download(name: string, parts: Iterable<string | Uint8Array>): void {
  const type = TYPES[name.split(".").at(-1) ?? ""] ?? "text/plain";
  const href = URL.createObjectURL(new Blob([...parts] as BlobPart[], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Opens the print dialog on a page of HTML, in which no script can run. */
export function printPage(html: string): void {
  document.querySelector("iframe")?.remove();
  const frame = Object.assign(document.createElement("iframe"), {
    srcdoc: html,
    title: "For printing",
    className: "unseen",
    inert: true,
  });
  frame.sandbox.add("allow-same-origin", "allow-modals");
  frame.onload = () => frame.contentWindow?.print();
  document.body.append(frame);
}
