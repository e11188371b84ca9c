import { grouped, htmlElement, InputError, requireInteger, requireStatus } from "@gridwright/io-core";
import type { Explanation } from "../../explain.js";
import type { Puzzle } from "../../model/puzzle.js";
import type { Rating } from "../../rate.js";
import { ascending } from "../../solvers/logic/words.js";
import { layOut, PAGE } from "../layout.js";
import { describeScene, type Scene } from "../scene.js";
import { cutOutPages } from "./cut-outs.js";
import { answerTables, workedSolutions } from "./key.js";
import { gradeOf, HEADING_HEIGHT, htmlPage, picture, titleOf } from "./page.js";
import { rulesPage } from "./rules-page.js";

const MAX_PUZZLES = 1000;
const MAX_TITLE_LENGTH = 200;
const PARTS = ["puzzles", "key", "answers", "all"];

/**
 * Only the browser knows how many pages the pupils get. With one page between, the key is never on the back of one of
 * theirs: this page is that back, or else the key is on the back of this page.
 */
const SPACER = htmlElement("section", "The key starts on the next page.", "spacer");

/** Options for a booklet. */
export interface BookletOptions {
  /** Any text of up to 200 characters. The default is "Pizza puzzles". */
  readonly title?: string;
  /** The pupils' pages, the key, the key without its worked steps, or by default `all`. */
  readonly part?: "puzzles" | "key" | "answers" | "all";
  /** The seeds that made the puzzles, to print under the title. */
  readonly seeds?: readonly number[];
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

function sceneOf(puzzle: Puzzle, index: number): Scene {
  try {
    return describeScene(puzzle, undefined, undefined);
  } catch (error) {
    throw error instanceof InputError ? new InputError(error.reason, { caseNumber: index + 1 }) : error;
  }
}

/**
 * One self-contained HTML page to print on A4, Letter or larger paper: the rules, the puzzles, and pieces to cut out. With their `ratings`
 * they are graded and have a key. From `explainAll`, in place of `rateAll`, those give the key its worked steps.
 * Throws an `InputError` for a bad puzzle or option, or for more than 1,000 puzzles.
 *
 * @example renderBooklet(puzzles, await explainAll(puzzles), { title: "Class 7" })
 */
export function renderBooklet(
  puzzles: readonly Puzzle[],
  ratings?: readonly (Rating | Explanation)[],
  { title: given = "", part = "all", seeds = [] }: BookletOptions = {},
): string {
  const title = given.replace(/\s+/g, " ").trim() || "Pizza puzzles";
  if (title.length > MAX_TITLE_LENGTH)
    throw new InputError(`a title has at most ${MAX_TITLE_LENGTH} characters`);
  if (!PARTS.includes(part)) throw new InputError(`expected a part: ${PARTS.join(", ")}`);
  const hasPuzzles = part === "puzzles" || part === "all";
  if (!hasPuzzles && !ratings) throw new InputError("a key needs the puzzles' ratings");
  for (const seed of seeds) requireInteger("a seed", seed, 0, 2 ** 32 - 1);
  if (puzzles.length > MAX_PUZZLES)
    throw new InputError(
      `a booklet holds at most ${grouped(MAX_PUZZLES)} puzzles, and there are ${grouped(puzzles.length)}`,
    );
  if (ratings && ratings.length !== puzzles.length) throw new InputError("expected a rating for each puzzle");
  for (const rating of ratings ?? []) requireStatus(rating, ["solved", "impossible", "unknown"]);
  const scenes = puzzles.map(sceneOf);
  const sizes = ascending(scenes.map(({ size }) => size));
  const forPupils = (): string =>
    rulesPage(titleOf(title, seeds), Math.max(2, ...sizes)) +
    scenes.map((scene, index) => puzzlePages(scene, index + 1, ratings?.[index])).join("") +
    (sizes.length > 0 ? cutOutPages(sizes) : "");
  const sections = hasPuzzles ? [forPupils()] : [];
  if (ratings && part !== "puzzles") {
    const steps = part === "answers" ? "" : workedSolutions(scenes, ratings);
    const heading = titleOf(`${part === "answers" ? "Answers" : "Key"}: ${title}`, seeds);
    sections.push(htmlElement("section", heading + answerTables(scenes, ratings) + steps, "key"));
  }
  return htmlPage(title, sections.join(SPACER));
}
