import { escapeXml } from "@gridwright/io-core";
import { note } from "../io/messages.js";
import { saveFile } from "../io/output.js";

const OUTCOMES = {
  ok: { code: 0, prefix: "ok", xml: "accepted" },
  answer: { code: 1, prefix: "wrong answer", xml: "wrong-answer" },
  format: { code: 2, prefix: "wrong output format", xml: "presentation-error" },
  failed: { code: 3, prefix: "FAIL", xml: "fail" },
  points: { code: 7, prefix: "points", xml: "points" },
} as const;

/** Where testlib wants its message, once the arguments are known to be sound. */
let report: { readonly path: string; readonly isXml: boolean } | undefined;

export function takeReport(path: string | undefined, isXml: boolean): void {
  report = path === undefined ? undefined : { path, isXml };
}

/** testlib declares Windows-1251, so all but ASCII goes by its number. */
const asAscii = (xml: string): string =>
  xml.replace(/[^\n -~]/gu, (character) => `&#${character.codePointAt(0)};`);

export function tellTestlib(outcome: keyof typeof OUTCOMES, reason: string, score?: number): void {
  const { code, prefix, xml } = OUTCOMES[outcome];
  const points = score?.toFixed(10).replace(/\.?0+$/, "");
  const message = points === undefined ? reason : `${points} ${reason}`;
  const wanted = report;
  // If the report cannot be written, that failure goes to standard error alone.
  report = undefined;
  if (wanted) {
    const attributes = `outcome = "${xml}"${points === undefined ? "" : ` points = "${points}"`}`;
    const asXml = `<?xml version="1.0" encoding="windows-1251"?><result ${attributes}>${asAscii(message.split("\n").map(escapeXml).join("\n"))}</result>\n`;
    saveFile(wanted.path, wanted.isXml ? asXml : message);
  }
  note(`${prefix} ${message}`);
  process.exitCode = code;
}

/** To testlib, exit 2 would blame the contestant. Returns whether the failure has been reported its way. */
export function reportTestlibFailure(args: readonly string[], message: string): boolean {
  const [own] = args.join(" ").split(" -- ");
  if (!/(^| )--protocol[ =]testlib( |$)/.test(own)) return false;
  try {
    tellTestlib("failed", message);
  } catch {
    // The report could not be written and is now forgotten.
    tellTestlib("failed", message);
  }
  return true;
}
