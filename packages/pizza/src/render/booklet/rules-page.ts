import { htmlElement } from "@gridwright/io-core";
import { explain } from "../../explain.js";
import { parse } from "../../formats/parse.js";
import { compile } from "../../model/compile.js";
import { ANY, type Kind, kindName, readPiece } from "../../model/pieces.js";
import { CELL, drawGrid, drawPattern, drawPieceAt, placed } from "../draw.js";
import { drawPieces, layOut, PAGE } from "../layout.js";
import { SAUCES, TOPPINGS } from "../menu.js";
import { describeScene } from "../scene.js";
import { picture } from "./page.js";

const KINDS_OF_CARD = [
  [
    "Ab Ca",
    "A plain clue must fit <b>somewhere</b>. Slide it, but never turn it or let it hang over the edge. Here Ab is directly left of Ca.",
  ],
  [
    "A* . *b",
    "A* is <b>any</b> piece with sauce A, and *b is any with topping b. An empty cell is any piece at all, but it must be on the board.",
  ],
  [
    "not Bc\nAa x",
    "A clue with a cross <b>forbids</b>. Wherever the rest of it fits, the crossed piece is not in that cell. Here Bc is not directly right of Aa.",
  ],
];
const EXAMPLE = "size 2\n\n. .\nBa .\n\nA*\nBa\n\nnot Ab\nx .\n\nBa Bb";

/** The sauces and the toppings of the largest puzzle, by name. */
function menu(size: number): string {
  const figure = (kind: Kind, name: string): string =>
    htmlElement(
      "figure",
      picture(name, { body: drawPieceAt(kind, 0, 0), width: CELL, height: CELL }) +
        htmlElement("figcaption", `<b>${kindName(kind).replace("*", "")}</b> ${name}`),
    );
  const figures = [
    ...SAUCES.slice(0, size).map(({ name }, sauce) => figure({ sauce, topping: ANY }, name)),
    ...TOPPINGS.slice(0, size).map(({ name }, topping) => figure({ sauce: ANY, topping }, name)),
  ];
  return htmlElement("div", figures.join(""), "menu");
}

function kindsOfCard(): string {
  const figures = KINDS_OF_CARD.map(([card, meaning]) => {
    const [pattern] = compile(parse(card)[0]);
    const block = { body: drawPattern(pattern), width: pattern.width * CELL, height: pattern.height * CELL };
    return htmlElement("figure", picture("A clue", block) + htmlElement("figcaption", meaning));
  });
  return htmlElement("div", figures.join(""), "examples");
}

/** The example's steps are found as any puzzle's are. Each board stands beside the steps that led to it. */
function workedExample(): string {
  const [puzzle] = parse(EXAMPLE);
  const { size } = puzzle;
  const explanation = explain(puzzle);
  const pieces: number[] = new Array(size * size).fill(ANY);
  const figures: string[] = [];
  let said = "";
  for (const { text, place } of explanation.status === "solved" ? explanation.steps : []) {
    said += `${text} `;
    if (!place) continue;
    pieces[place.row * size + place.col] = readPiece(size, place.piece);
    const body = placed(0, 0, drawGrid(size, size) + drawPieces(size, pieces, 1));
    const board = picture("The board so far", { body, width: size * CELL, height: size * CELL });
    figures.push(
      htmlElement("figure", board + htmlElement("figcaption", `<b>${figures.length + 1}.</b> ${said}`)),
    );
    said = "";
  }
  const [sheet] = layOut(describeScene(puzzle, undefined, undefined), PAGE.width, PAGE.height);
  return htmlElement("p", picture("The example", sheet)) + htmlElement("div", figures.join(""), "steps");
}

/** `heading` is markup. */
export function rulesPage(heading: string, size: number): string {
  const parts = [
    heading,
    htmlElement("p", "Name", "name"),
    htmlElement(
      "p",
      "Each piece is a pizza. Its capital letter is its <b>sauce</b>, and its small letter is its <b>topping</b>. Put every piece on the board once, so that all the clues are right.",
    ),
    menu(size),
    htmlElement("h2", "The clues"),
    kindsOfCard(),
    htmlElement("h2", "An example"),
    htmlElement(
      "p",
      "Take a clue, and ask where it can still lie. Rows count from the top, and columns from the left.",
    ),
    workedExample(),
    htmlElement("h2", "The grades"),
    htmlElement(
      "p",
      "<b>Beginner</b> and <b>easy</b> puzzles can be solved one clue at a time. In a <b>medium</b> one you will have to try a piece, and see it fail. A <b>hard</b> one takes many tries.",
    ),
  ];
  return htmlElement("section", parts.join(""), "rules");
}
