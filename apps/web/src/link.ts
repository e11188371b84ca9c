import { fromBase64url, toBase64url } from "@exodus/bytes/base64.js";
import { checksum } from "./checksum.js";
import { PROBLEMS } from "./problems.js";

/** A link opens one puzzle's view, on `text` if it has any. */
export interface Link {
  readonly kind: string;
  readonly place?: "play" | "check" | "make";
  readonly text?: string;
}

export const DAMAGED = "This link is damaged, perhaps cut short when it was copied.";

/** Version 1 is `#v1/KIND/DATA/CHECKSUM`: contest input in base64url, and the checksum of all before it. */
export function writeLink(kind: string, text: string): string {
  const body = `v1/${kind}/${toBase64url(new TextEncoder().encode(text))}`;
  return `#${body}/${checksum(body)}`;
}

/** Reads a URL's fragment. Throws an error with a message for the user. */
export function readLink(fragment: string): Link {
  const parts = fragment.replace(/^#/, "").split("/");
  const kindOf = (name: string): string | undefined => PROBLEMS.find((kind) => kind === name);
  const bare = parts.length === 1 && kindOf(parts[0] || PROBLEMS[0]);
  if (bare) return { kind: bare };
  const place = parts.length === 2 && kindOf(parts[0]) && parts[1];
  if (place === "check" || place === "make") return { kind: parts[0], place };
  const [version, name, data, sum] = parts;
  if (/^v\d+$/.test(version) && version !== "v1")
    throw new Error("This link was made by a newer version of the playground.");
  const kind = kindOf(name);
  if (parts.length !== 4 || !kind || sum !== checksum(parts.slice(0, 3).join("/"))) throw new Error(DAMAGED);
  try {
    return { kind, text: new TextDecoder().decode(fromBase64url(data)) };
  } catch {
    throw new Error(DAMAGED);
  }
}

/** Browsers refuse addresses not much longer. */
const MAX_LINKED = 500_000;

/** Undefined if the puzzle is too large for a link. */
export const linkTo = (kind: string, text: string): string | undefined =>
  text.length > MAX_LINKED ? undefined : writeLink(kind, text);
