// An ID is often pasted inside a link, brackets or quotes, or with a remark after it. The game takes any text as a seed,
// so whatever is left on the end would silently deal another board.
import { InputError, quote } from "@gridwright/io-core";

/** No opening or start of an address is longer, and a line may be megabytes. */
const START_LENGTH = 300;
const STARTS_AS_ID = /^\d+([x×]\d+n|([x×]\d+)?[a-z\d]*(:\s*\S|#|%23|%3A))/i;
const STARTS_AS_LINK = /^([a-z]+:\/\/|www\.|[^\s#]*\.html|[a-z]+:[a-z]+:)/i;
/** A link's address, and the ID after it: in the fragment, the query or the path, or after `sgtpuzzles:twiddle:`. */
const ID_IN_LINK = /^(\S*?(?:[#?=/]|[a-z]:(?!\d+\/)))(\d+(?:(?:x|×|%C3%97)\d+)?(?:[ro]|[nm]\d+)*)([:#%].*)$/i;
/** The words before an ID or a link: a label such as `Game ID: `, or the start of a sentence. */
const LEAD_IN =
  /^\p{L}.{0,200}?\s(?=\S{0,300}?\d[x×]\d+(?:[ro]|[nm]\d+)*(?::|#|%23|%3A)\d)|^[a-z ]{2,30}:\s+/iu;
/** Two numbers together, which may be tiles or another ID, and so are never dropped as words. */
const NUMBERS = /\d[\s,;:#%]+\d/;
/** Opening brackets and quotes, or the text of a Markdown link. */
const OPENING = /^(\[[^\]]*\]\(|[<(["'`“‘])*/;
const OPENERS = "<([\"'`“‘";
const CLOSERS = ">)]\"'`”’";
const COMMENT = /\s(#|\/\/).*/;
/** After a seed that is a number: closing punctuation, the next column, or a remark that starts with punctuation. */
const AFTER_NUMBER = /^([>)\]"'`”’.,;:!?*|]+(\s|$)|\t|\s+[^\s\p{L}\p{N}])/u;
/** After the last tile of a board: the end of a sentence, or a word. */
const AFTER_TILES = /(?<=\d[uldr]?)(?:[.!?)]+(?:\s|$)|,?\s+[^\s\d]*\p{L}{2})/iu;
const ONE_A_LINE = "more numbers follow this game ID: give each ID a line of its own";

const openingOf = (line: string): string => OPENING.exec(line.slice(0, START_LENGTH))?.[0] ?? "";

/** The words before the ID in a line, if it has any. */
function leadInOf(line: string): string {
  const found = startsAsId(line) ? "" : (LEAD_IN.exec(line)?.[0] ?? "");
  return NUMBERS.test(found) ? "" : found;
}

export const holdsId = (line: string): boolean => /\d[x×]\d+[nrom][\dnrom]*[:#]\d/i.test(line);

export const looksLikeId = (line: string): boolean => startsAsId(line.slice(leadInOf(line).length));

function startsAsId(line: string): boolean {
  const start = line.slice(openingOf(line).length).slice(0, START_LENGTH);
  return STARTS_AS_ID.test(start) || STARTS_AS_LINK.test(start);
}

/** The ID in a line, and the words before it. */
export function unwrap(typed: string): { id: string; leadIn: string } {
  const leadIn = leadInOf(typed);
  return { id: idIn(typed.slice(leadIn.length), leadIn), leadIn };
}

/** Escapes in a link are undone last, so a link can hold any seed exactly. */
function idIn(line: string, leadIn: string): string {
  const opening = openingOf(line);
  const inside = line.slice(opening.length);
  const end = opening ? inside.indexOf(CLOSERS[OPENERS.indexOf(opening.slice(-1))]) : -1;
  const text = (end < 0 ? inside : inside.slice(0, end)).replace(COMMENT, "").trim();
  const after = end < 0 ? "" : inside.slice(end).replace(COMMENT, "");
  if (/\d[:#]\d/.test(after)) throw new InputError(ONE_A_LINE);
  if (!STARTS_AS_LINK.test(text.slice(0, START_LENGTH)))
    return requireOneReading(withoutRemark(text, leadIn), leadIn);
  const [, address = text, type = "", rest] = ID_IN_LINK.exec(text) ?? [];
  // Fifteen and Sixteen have IDs that would read as ours, but only Twiddle's name a block.
  if (!/twiddle/i.test(address) && !type.includes("n"))
    throw new InputError("this link is not to Twiddle's page, twiddle.html");
  if (!type) throw new InputError('this link holds no board: copy the link "by game ID" from under the game');
  const id = type + (/\?[^#]*$/.test(address) ? rest.replace(/&.*/, "") : rest);
  try {
    // A space ends a link, unless it has been typed between the tiles of a board.
    return decodeURIComponent(withoutRemark(id.replace(/^(\w+(#|%23)\S*)\s.*/, "$1"), leadIn));
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(`the link is damaged: it has a stray "%" in ${quote(id)}`);
  }
}

/** Drops what follows a seed that is a number, or the last tile of a board. After words, an ID is in a sentence. */
function withoutRemark(id: string, leadIn: string): string {
  const numbered = /^[\w×]+(#|%23)\d+/.exec(id)?.[0];
  const end = numbered?.length ?? (/^[\w×]+(:|%3A)/i.test(id) ? id.search(AFTER_TILES) : -1);
  if (end < 0) return id;
  const remark = id.slice(end);
  if (numbered && !AFTER_NUMBER.test(remark) && !(leadIn && /^\s/.test(remark))) return id;
  if (numbered ? /\d[:#]\d/.test(remark) : NUMBERS.test(remark)) throw new InputError(ONE_A_LINE);
  return id.slice(0, end);
}

function requireOneReading(id: string, leadIn: string): string {
  const [, number, words] = /^[\w×]+#(\d+)(\s.*)/.exec(id) ?? [];
  if (words)
    throw new InputError(
      `the seed could be ${quote(number)} or ${quote(number + words)}: put " # " before a remark, or else paste the game's link`,
    );
  // An ID gives the width first, and a size above a board the rows.
  const [, first, second, space] = /^(\d+)[x×](\d+):(\s?)/i.exec(id) ?? [];
  if (first !== second && (space || (leadIn && !/\bID\b/i.test(leadIn))))
    throw new InputError(
      `this could be a game ID with ${second} rows, or a board with ${first}: write "${first}x${second}n2:" for the ID, ` +
        "or else put the size on a line of its own",
    );
  return id;
}
