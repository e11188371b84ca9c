import { htmlElement } from "@gridwright/io-core";
import type { Explanation } from "../../explain.js";
import { readBoard, toBoard } from "../../model/pieces.js";
import type { Rating } from "../../rate.js";
import { layOut, PAGE } from "../layout.js";
import type { Scene } from "../scene.js";
import { gradeOf, picture } from "./page.js";
import { workedSteps } from "./worked-steps.js";

/** In pixels for each row of the board: the room for a solution and its cards, above the steps. */
const HEIGHT_PER_ROW = 75;

function answer({ size }: Scene, number: number, rating: Rating): string {
  if (rating.status !== "solved")
    return htmlElement("figure", htmlElement("figcaption", `${number}`) + gradeOf(rating));
  const rows = toBoard(size, readBoard(size, rating.board)).map((row) =>
    htmlElement("tr", row.map((piece) => `<td>${piece}</td>`).join("")),
  );
  const caption = rating.unique ? `${number}` : `${number}, one of several`;
  return htmlElement("figure", htmlElement("figcaption", caption) + htmlElement("table", rows.join("")));
}

/** The key can be printed apart, so it shows the cards that its steps speak of. */
function solution(scene: Scene, number: number, result: Rating | Explanation): string {
  if (result.status !== "solved" || !("steps" in result)) return "";
  const solved = { ...scene, pieces: readBoard(scene.size, result.board) };
  const pictures = layOut(solved, PAGE.width, HEIGHT_PER_ROW * (scene.size + 1)).map((block) =>
    picture(`Puzzle ${number}, solved`, block),
  );
  const head = htmlElement("h2", `Puzzle ${number}, step by step`) + pictures.join("");
  return htmlElement(
    "div",
    htmlElement("div", head, "together") + workedSteps(scene.size, result.steps),
    "together",
  );
}

/** All the answers at a glance. */
export function answerTables(scenes: readonly Scene[], ratings: readonly Rating[]): string {
  const answers = ratings.map((rating, index) => answer(scenes[index], index + 1, rating));
  return htmlElement("div", answers.join(""), "answers");
}

/** The steps of each puzzle that has them. Those that do not fit the rest of a page start a new one, under their picture. */
export function workedSolutions(
  scenes: readonly Scene[],
  results: readonly (Rating | Explanation)[],
): string {
  return results.map((result, index) => solution(scenes[index], index + 1, result)).join("");
}
