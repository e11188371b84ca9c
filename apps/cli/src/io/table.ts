// One way to write a table, for a terminal, a spreadsheet and a page. Text in a cell stays text in all three.
import { escapeXml, grouped, htmlElement, printable } from "@gridwright/io-core";
import { stringify } from "csv-stringify/sync";

/** A number, and how it is shown. A spreadsheet gets it bare. */
export interface Figure {
  readonly value: number;
  readonly text: string;
}

export type Cell = string | Figure | undefined;

export interface Table {
  readonly head: readonly string[];
  readonly rows: readonly (readonly Cell[])[];
}

export function figure(value: number | undefined, digits = 0, unit = ""): Figure | undefined {
  if (value === undefined || !Number.isFinite(value)) return undefined;
  const [whole, fraction] = value.toFixed(digits).split(".");
  const text = `${whole === "-0" ? whole : grouped(Number(whole))}${fraction ? `.${fraction}` : ""}${unit}`;
  return { value: Number(value.toFixed(digits)), text };
}

const textOf = (cell: Cell): string => (typeof cell === "object" ? cell.text : (cell ?? ""));

/** For each column, whether it holds figures, which stand to the right. */
const figureColumns = ({ head, rows }: Table): boolean[] =>
  head.map((_, column) => rows.some((row) => typeof row[column] === "object"));

export function tableAsText(table: Table): string {
  const lines = [table.head, ...table.rows].map((row) =>
    table.head.map((_, at) => printable(textOf(row[at]))),
  );
  const widths = table.head.map((_, column) => Math.max(...lines.map((line) => line[column].length)));
  const isRight = figureColumns(table);
  const pad = (text: string, at: number): string => text[isRight[at] ? "padStart" : "padEnd"](widths[at]);
  return lines.map((line) => `${line.map(pad).join("  ").trimEnd()}\n`).join("");
}

/** Text that a spreadsheet would run as a formula gets an apostrophe in front. Excel reads UTF-8 only after a byte order mark. */
export function tableAsCsv({ head, rows }: Table): string {
  const bare = (cell: Cell): string | number =>
    typeof cell === "object" ? cell.value : printable(cell ?? "");
  const records = [head, ...rows].map((row) => head.map((_, column) => bare(row[column])));
  return stringify(records, {
    bom: true,
    escape_formulas: true,
    // Some spreadsheets also split at semicolons, and a minus sign on a number is no formula.
    quoted_match: ";",
    cast: { number: (value) => ({ value: String(value), escape_formulas: false }) },
  });
}

export function tableAsHtml(table: Table): string {
  const isRight = figureColumns(table);
  const row = (name: string, cells: readonly Cell[]): string =>
    htmlElement(
      "tr",
      table.head
        .map((_, at) => htmlElement(name, escapeXml(textOf(cells[at])), isRight[at] ? "figure" : undefined))
        .join(""),
    );
  return htmlElement("table", row("th", table.head) + table.rows.map((cells) => row("td", cells)).join(""));
}
