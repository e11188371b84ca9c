import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import type { NamedText } from "../model/intake.js";

/** A larger file would hold the page up while it is read. */
const MAX_BYTES = 16 * 2 ** 20;
const TYPES: Readonly<Record<string, string>> = { svg: "image/svg+xml", html: "text/html" };

/** Throws an error with a message for the user. */
export async function readFile(file: File): Promise<NamedText> {
  const { name } = file;
  if (file.size > MAX_BYTES)
    throw new Error(`${name} is larger than the playground's limit of 16 MiB. Use the command line for it.`);
  try {
    return { name, text: legacyHookDecode(await file.arrayBuffer(), "utf-8") };
  } catch {
    throw new Error(`${name} cannot be read. If it is a folder, drop a file from inside it.`);
  }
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
