import { counted, grouped } from "@gridwright/io-core";
import * as rotation from "@gridwright/rotation";
import { ANSWER_FLAGS, type AnswerFlags } from "../cases.js";
import { EXIT } from "../exit.js";
import { readSize } from "../flags.js";
import { type Io, note } from "../io/io.js";
import { longRun } from "../io/long-run.js";
import type { Verb } from "../verb.js";
import { CLOCKWISE_FLAG } from "./reader.js";

/** The columns of the longest bar, if the terminal has room. */
const BAR_WIDTH = 50;
/** A bar can end in any eighth of a column. */
const EIGHTHS = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"];
/** The farthest boards stand side by side in this many columns, if the terminal has room. */
const PAGE_WIDTH = 80;
/** More of them than this are left to JSON. */
const MAX_DRAWN = 48;
const GUTTER = "   ";

interface DistanceFlags extends Pick<AnswerFlags, "format"> {
  readonly clockwise?: boolean;
}

export function distancesVerb(io: Io): Verb<DistanceFlags> {
  return {
    name: "distances",
    summary: "count all boards of a size by the moves that they need, and show the hardest",
    examples: ["3x3", "2x5 --clockwise --format json"],
    arguments: [
      {
        usage: "<size>",
        help: "rows and columns, such as 3x4, of up to 12 cells",
        parse: (text) => readSize(text).join("x"),
      },
    ],
    flags: { clockwise: CLOCKWISE_FLAG, format: ANSWER_FLAGS.format },
    async run([size], { clockwise = false, format }) {
      const [rows, cols] = readSize(size);
      let progress: readonly number[] = [1];
      const onProgress = ({ counts }: rotation.DistanceProgress): void => {
        progress = counts;
      };
      const { status, counts, farthest } = await longRun(
        io,
        () =>
          `up to ${counted(progress.length - 1, "move")}, ${grouped(sum(progress))} of ${grouped(boardsOf(rows * cols))} boards`,
        (signal) => rotation.distances({ rows, cols, clockwise }, { signal, onProgress }),
      );
      const width = Math.min(PAGE_WIDTH, io.screenOf("stdout").width ?? PAGE_WIDTH);
      if (format === "json") {
        const tiles = farthest.map((board) => board.tiles);
        await io.print(`${JSON.stringify({ status, rows, cols, clockwise, counts, farthest: tiles })}\n`);
      } else if (status === "counted")
        await io.print(`${chartOf(counts, width)}\n${summaryOf(counts, farthest, width)}`);
      else await io.print(chartOf(counts, width));
      if (status === "counted") return EXIT.done;
      note(
        io,
        `interrupted: the boards that need more than ${counted(counts.length - 1, "move")} are not counted`,
      );
      return EXIT.no;
    },
  };
}

const sum = (counts: readonly number[]): number => counts.reduce((total, count) => total + count);

const boardsOf = (cells: number): number => (cells > 1 ? cells * boardsOf(cells - 1) : 1);

/** No distance goes without a bar, however few its boards. */
function chartOf(counts: readonly number[], width: number): string {
  const most = Math.max(...counts);
  const digits = Math.max("Boards".length, grouped(most).length);
  const labelOf = (moves: string, boards: string): string =>
    `${moves.padStart("Moves".length)}  ${boards.padStart(digits)}`;
  const head = labelOf("Moves", "Boards");
  const longest = Math.max(1, Math.min(BAR_WIDTH, width - head.length - 3));
  const lines = counts.map((count, distance) => {
    const eighths = Math.max(1, Math.round((8 * longest * count) / most));
    return `${labelOf(String(distance), grouped(count))}  ${"█".repeat(eighths >> 3)}${EIGHTHS[eighths & 7]}\n`;
  });
  return `${head}\n${lines.join("")}`;
}

function summaryOf(counts: readonly number[], farthest: readonly rotation.Puzzle[], width: number): string {
  const boards = sum(counts);
  const unreachable = boardsOf(farthest[0].tiles.length) - boards;
  const mean = sum(counts.map((count, distance) => count * distance)) / boards;
  const rest = unreachable > 0 ? ` The other ${grouped(unreachable)} cannot be sorted.` : "";
  const hardest =
    farthest.length === 1 ? "The hardest board needs" : `The ${grouped(farthest.length)} hardest boards need`;
  const drawn = farthest.length > MAX_DRAWN ? `. Here are ${MAX_DRAWN}, and --format json has them all` : "";
  return (
    `These ${grouped(boards)} boards need ${mean.toFixed(2)} moves on average.${rest}\n` +
    `${hardest} ${counted(counts.length - 1, "move")}${drawn}:\n\n${sideBySide(farthest.slice(0, MAX_DRAWN), width)}`
  );
}

function sideBySide(boards: readonly rotation.Puzzle[], width: number): string {
  const pictures = boards.map((board) => rotation.renderText(board).trimEnd().split("\n"));
  const perShelf = Math.max(1, Math.floor(width / (pictures[0][0].length + GUTTER.length)));
  const shelves: string[] = [];
  for (let first = 0; first < pictures.length; first += perShelf) {
    const shelf = pictures.slice(first, first + perShelf);
    shelves.push(shelf[0].map((_, row) => `${shelf.map((lines) => lines[row]).join(GUTTER)}\n`).join(""));
  }
  return shelves.join("\n");
}
