import { escapeXml } from "@gridwright/io-core";
import { type Io, note } from "../io/io.js";
import { saveFile } from "../io/output.js";

const OUTCOMES = {
  ok: { code: 0, prefix: "ok", xml: "accepted" },
  answer: { code: 1, prefix: "wrong answer", xml: "wrong-answer" },
  format: { code: 2, prefix: "wrong output format", xml: "presentation-error" },
  failed: { code: 3, prefix: "FAIL", xml: "fail" },
  points: { code: 7, prefix: "points", xml: "points" },
} as const;

interface Result {
  readonly outcome: keyof typeof OUTCOMES;
  readonly reason: string;
  readonly score?: number;
}

/** Where testlib wants the message, beside standard error. */
interface ReportFile {
  readonly path: string;
  readonly isXml: boolean;
}

/** testlib declares Windows-1251, so all but ASCII goes by its number. */
function asXml(outcome: string, points: string | undefined, message: string): string {
  const attributes = `outcome = "${outcome}"${points === undefined ? "" : ` points = "${points}"`}`;
  const escaped = message.split("\n").map(escapeXml).join("\n");
  const ascii = escaped.replace(/[^\n -~]/gu, (character) => `&#${character.codePointAt(0)};`);
  return `<?xml version="1.0" encoding="windows-1251"?><result ${attributes}>${ascii}</result>\n`;
}

/** Returns the exit code. */
export function tellTestlib(io: Io, { outcome, reason, score }: Result, file?: ReportFile): number {
  const { code, prefix, xml } = OUTCOMES[outcome];
  const points = score?.toFixed(10).replace(/\.?0+$/, "");
  const message = points === undefined ? reason : `${points} ${reason}`;
  if (file) saveFile(file.path, file.isXml ? asXml(xml, points, message) : message);
  note(io, `${prefix} ${message}`);
  return code;
}

/** It reads the bare words, since the command line may be one that could not be parsed. */
export function isTestlibCall(argv: readonly string[]): boolean {
  const [own] = argv.join(" ").split(" -- ");
  return /(^| )--protocol[ =]testlib( |$)/.test(own);
}
