// The marks as a table for a terminal or a spreadsheet, or as JSON.
import { type Cell, figure, type Table, tableAsCsv, tableAsText } from "../io/table.js";
import { cutAt } from "../programs/excerpt.js";
import { type GroupMark, most, type Row, SAMPLES } from "./marks.js";

export type MarksFormat = "text" | "json" | "csv";

/** Where a terminal's table cuts the cause. The whole of it has been on standard error. */
const CAUSE_COLUMNS = 100;

const isEarning = ({ group, points }: GroupMark): boolean => points !== undefined && group !== SAMPLES;

const causeOf = ({ message }: Row): string => message?.split("\n")[0] ?? "";

const totalsOf = ({ verdict, points, groups, hasRun }: Row): Cell[] => [
  verdict,
  figure(points, 2),
  hasRun ? figure(most(groups.map(({ seconds }) => seconds)), 2) : undefined,
  figure(most(groups.map(({ mebibytes }) => mebibytes))),
];

const TOTALS = ["verdict", "points", "seconds", "MiB"];

/** Passed files are written with "of", since a spreadsheet reads 3/4 as a date. */
function groupCell(group: GroupMark): string {
  const { verdict, passed, files, points } = group;
  const earned = isEarning(group) ? `${points?.toFixed(1)} ` : "";
  return earned + (verdict === "ok" ? "ok" : `${verdict}, ${passed} of ${files} ok`);
}

function forTerminal(rows: readonly Row[]): Table {
  const hasEntries = rows.some(({ entry }) => entry !== "");
  const cellsOf = (row: Row): Cell[] => [
    row.student,
    ...(hasEntries ? [row.entry] : []),
    ...totalsOf(row),
    ...row.groups.map((group) => (row.hasRun ? groupCell(group) : "-")),
    cutAt(causeOf(row), CAUSE_COLUMNS),
  ];
  const groups = rows[0].groups.map(({ group }) => group);
  const head = ["student", ...(hasEntries ? ["program"] : []), ...TOTALS, ...groups];
  return { head: rows.every(({ ok }) => ok) ? head : [...head, "first fault"], rows: rows.map(cellsOf) };
}

/** Each figure of a group has a column of its own. */
function forSpreadsheet(rows: readonly Row[]): Table {
  const columnsOf = (each: GroupMark): { name: string; cell: Cell }[] => [
    { name: `${each.group} verdict`, cell: each.verdict },
    { name: `${each.group} files ok (of ${each.files})`, cell: figure(each.passed) },
    ...(isEarning(each) ? [{ name: `${each.group} points`, cell: figure(each.points, 2) }] : []),
  ];
  const groups = rows[0].groups.flatMap(columnsOf).map(({ name }) => name);
  return {
    head: ["student", "program", ...TOTALS, ...groups, "first fault"],
    rows: rows.map((row) => [
      row.student,
      row.program,
      ...totalsOf(row),
      ...row.groups.flatMap(columnsOf).map(({ cell }) => cell),
      causeOf(row),
    ]),
  };
}

function asJson({ student, program, ok, verdict, points, message, groups }: Row): string {
  return `${JSON.stringify({ student, program, ok, verdict, points, message, groups })}\n`;
}

/** There must be at least one row. */
export function formatRows(rows: readonly Row[], format: MarksFormat): string {
  if (format === "json") return rows.map(asJson).join("");
  return format === "csv" ? tableAsCsv(forSpreadsheet(rows)) : tableAsText(forTerminal(rows));
}

/** One program's result on each group, for its author. */
export function groupsAsText({ groups }: Row): string {
  const rows = groups.map((each) => [
    each.group,
    groupCell(each),
    figure(each.seconds, 2),
    figure(each.mebibytes),
  ]);
  return tableAsText({ head: ["tests", "result", "seconds", "MiB"], rows });
}
