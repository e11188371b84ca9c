/** Writes 10000 as `10,000`. `toLocaleString` would spend milliseconds on loading locale data. */
export function grouped(value: number): string {
  return String(value).replace(/\B(?=(\d{3})+$)/g, ",");
}

/** `1 case`, `2 cases`. */
export function counted(count: number, noun: string): string {
  return `${grouped(count)} ${noun}${count === 1 ? "" : "s"}`;
}

/** Spells out control and invisible characters, so that a user's text cannot drive a terminal. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/gu, (character) => {
    if (character === "\t") return " ";
    return `\\u{${character.codePointAt(0)?.toString(16)}}`;
  });
}

/** A user's text, made printable, cut short and put in quotation marks. */
export function quote(text: string): string {
  return `"${printable(text.slice(0, 40))}${text.length > 40 ? "…" : ""}"`;
}
