import { grouped, htmlElement, InputError, requireStatus } from "@gridwright/io-core";
import { readBoard, toBoard } from "../../model/pieces.js";
import type { Puzzle } from "../../model/puzzle.js";
import type { Rating } from "../../rate.js";
import { DIFFICULTIES } from "../../solvers/logic/grade.js";
import { layOut, PAGE } from "../layout.js";
import { describeScene, type Scene } from "../scene.js";
import { HEADING_HEIGHT, htmlPage, picture } from "./page.js";
import { rulesPage } from "./rules-page.js";

const TITLE = "Pizza puzzles";
const MAX_PUZZLES = 1000;
const NO_BOARD = { impossible: "no solution", unknown: "not solved in time" };

function gradeOf(rating: Rating): string {
  if (rating.status !== "solved") return NO_BOARD[rating.status];
  return DIFFICULTIES.find((known) => known === rating.difficulty) ?? "several solutions";
}

function puzzlePages(scene: Scene, number: number, rating: Rating | undefined): string {
  const blocks = layOut(scene, PAGE.width, PAGE.height - HEADING_HEIGHT);
  const pages = blocks.map((block, page) => {
    const facts = [
      `${scene.size}×${scene.size}`,
      rating && gradeOf(rating),
      blocks.length > 1 && `page ${page + 1} of ${blocks.length}`,
    ];
    const heading = htmlElement(
      "h2",
      `Puzzle ${number} ${htmlElement("small", facts.filter(Boolean).join(", "))}`,
    );
    return htmlElement("section", heading + picture(`Puzzle ${number}`, block), "puzzle");
  });
  return pages.join("");
}

function keyEntry({ size }: Scene, number: number, rating: Rating): string {
  if (rating.status !== "solved")
    return htmlElement("figure", htmlElement("figcaption", `${number}`) + gradeOf(rating));
  const rows = toBoard(size, readBoard(size, rating.board)).map((row) =>
    htmlElement("tr", row.map((piece) => `<td>${piece}</td>`).join("")),
  );
  const caption = rating.unique ? `${number}` : `${number}, one of several`;
  return htmlElement("figure", htmlElement("figcaption", caption) + htmlElement("table", rows.join("")));
}

function sceneOf(puzzle: Puzzle, index: number): Scene {
  try {
    return describeScene(puzzle, undefined, undefined);
  } catch (error) {
    throw error instanceof InputError ? new InputError(error.reason, { caseNumber: index + 1 }) : error;
  }
}

/**
 * One self-contained HTML page to print on A4 or Letter: the rules, then the puzzles. With their `ratings`, from
 * `rateAll`, they are graded and have a key. Throws an `InputError` for a bad puzzle, or for more than 1,000.
 *
 * @example renderBooklet(puzzles, await rateAll(puzzles))
 */
export function renderBooklet(puzzles: readonly Puzzle[], ratings?: readonly Rating[]): string {
  if (puzzles.length > MAX_PUZZLES)
    throw new InputError(
      `a booklet holds at most ${grouped(MAX_PUZZLES)} puzzles, and there are ${grouped(puzzles.length)}`,
    );
  if (ratings && ratings.length !== puzzles.length) throw new InputError("expected a rating for each puzzle");
  for (const rating of ratings ?? []) requireStatus(rating, ["solved", "impossible", "unknown"]);
  const scenes = puzzles.map(sceneOf);
  const sheets = scenes.map((scene, index) => puzzlePages(scene, index + 1, ratings?.[index]));
  const entries = ratings?.map((rating, index) => keyEntry(scenes[index], index + 1, rating));
  const key = entries
    ? htmlElement("section", htmlElement("h2", "Key") + htmlElement("div", entries.join("")), "key")
    : "";
  return htmlPage(TITLE, rulesPage(TITLE) + sheets.join("") + key);
}
