// An ID is often pasted inside a link, brackets or quotes, or with a remark after it. The game takes any text as a seed,
// so whatever is left on the end would silently deal another board.
import { InputError, quote } from "@gridwright/io-core";

/** No opening or start of an address is longer, and a line may be megabytes. */
const START_LENGTH = 300;
const STARTS_AS_ID = /^\d+([x×]\d+n|([x×]\d+)?[a-z\d]*([:#]|%23|%3A))/;
const STARTS_AS_LINK = /^([a-z]+:\/\/|www\.|[^\s#]*\.html|[a-z]+:[a-z]+:)/i;
/** A link's address, and the ID after it: in the fragment, the query or the path, or after `sgtpuzzles:twiddle:`. */
const ID_IN_LINK = /^(\S*?(?:[#?=/]|[a-z]:(?!\d+\/)))(\d+(?:(?:x|×|%C3%97)\d+)?(?:[ro]|[nm]\d+)*)([:#%].*)$/i;
/** Such as `Game ID: `. */
const LEAD_IN = /^[a-z ]{2,30}:\s+/i;
/** Opening brackets and quotes, or the text of a Markdown link. */
const OPENING = /^(\[[^\]]*\]\(|[<(["'`“‘])*/;
const [OPENERS, CLOSERS] = ["<([\"'`“‘", ">)]\"'`”’"];
const COMMENT = /\s(#|\/\/).*/;
/** After a seed that is a number: closing punctuation, the next column, or a remark that starts with punctuation. */
const AFTER_NUMBER = /^([>)\]"'`”’.,;:!?*|]+(\s|$)|\t|\s+[^\s\p{L}\p{N}])/u;

const openingOf = (line: string): string => OPENING.exec(line.slice(0, START_LENGTH))?.[0] ?? "";

export function looksLikeId(typed: string): boolean {
  const line = typed.replace(LEAD_IN, "");
  const start = line.slice(openingOf(line).length).slice(0, START_LENGTH);
  return STARTS_AS_ID.test(start) || STARTS_AS_LINK.test(start);
}

/** The ID in a line. Escapes in a link are undone last, so a link can hold any seed exactly. */
export function unwrap(typed: string): string {
  const line = typed.replace(LEAD_IN, "");
  const opening = openingOf(line);
  const inside = line.slice(opening.length);
  const end = opening ? inside.indexOf(CLOSERS[OPENERS.indexOf(opening.slice(-1))]) : -1;
  const text = (end < 0 ? inside : inside.slice(0, end)).replace(COMMENT, "").trim();
  if (!STARTS_AS_LINK.test(text.slice(0, START_LENGTH))) return withoutRemark(text);
  const [, address = text, type = "", rest] = ID_IN_LINK.exec(text) ?? [];
  // Fifteen and Sixteen have IDs that would read as ours, but only Twiddle's name a block.
  if (!/twiddle/i.test(address) && !type.includes("n"))
    throw new InputError("this link is not to Twiddle's page, twiddle.html");
  if (!type) throw new InputError('this link holds no board: copy the link "by game ID" from under the game');
  const id = type + (/\?[^#]*$/.test(address) ? rest.replace(/&.*/, "") : rest);
  try {
    // A space ends a link, unless it has been typed between the tiles of a board.
    return decodeURIComponent(withoutRemark(id.replace(/^(\w+(#|%23)\S*)\s.*/, "$1")));
  } catch {
    throw new InputError(`the link is damaged: it has a stray "%" in ${quote(id)}`);
  }
}

function withoutRemark(id: string): string {
  const numbered = /^[\w×]+(#|%23)\d+/.exec(id)?.[0];
  return numbered && AFTER_NUMBER.test(id.slice(numbered.length)) ? numbered : id;
}
