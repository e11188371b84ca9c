import { setTimeout } from "node:timers/promises";
import * as grinder from "@gridwright/grinder";
import * as rotation from "@gridwright/rotation";
import axe from "axe-core";
import { describe, expect, it } from "vitest";
import { writeLink } from "./link.js";
import {
  button,
  downloaded,
  drop,
  executablePath,
  inputBox,
  load,
  pressAt,
  sees,
  useSite,
} from "./testing/browser.js";

if (!executablePath)
  process.stderr.write("Skipped the browser tests: no Chromium is on PATH, and CHROMIUM is not set.\n");

const KINDS = ["rotation", "pizza", "grinder"];
const SIX = rotation.formatInput(rotation.generate({ size: 3, count: 6, shuffle: true }));
const ownMoves = (page) => expect.poll(() => page.locator(".figures strong").first().textContent());

describe.skipIf(!executablePath)("in a browser", () => {
  const open = useSite();

  it("keeps every case's game, the draft and the other tabs through a reload, Back and Forward", async () => {
    const page = await open("#pizza");
    await button(page, "Aa").click();
    await button(page, "Row 1, column 1: empty").click();
    await button(page, "Rotation").click();
    await drop(page, "six.txt", SIX);
    await sees(page, "of 6");
    await pressAt(page, 3, 1, 1);
    await button(page, "Next case").click();
    await pressAt(page, 3, 1, 1);
    await pressAt(page, 3, 2, 2);
    await inputBox(page).fill("half typed");
    await page.reload();
    await ownMoves(page).toBe("2");
    expect(await inputBox(page).inputValue()).toBe("half typed");
    await page.goBack();
    await ownMoves(page).toBe("1");
    await page.goBack();
    await page.goBack();
    await button(page, "Row 1, column 1: Aa").waitFor();
    for (const _ of [1, 2, 3]) await page.goForward();
    await ownMoves(page).toBe("2");
    await button(page, "Hint").press("Control+z");
    await ownMoves(page).toBe("1");
  });

  it("shows the latest edit when the address changes while a reload is on its way", async () => {
    const page = await open("#grinder");
    await page.getByRole("spinbutton", { name: "Rows" }).fill("100");
    await page.route("**/", (route) => setTimeout(600).then(() => route.continue()));
    await page.keyboard.press("Enter");
    await page.reload();
    expect(await inputBox(page).inputValue()).toMatch(/^1\n100 9 /);
  });

  it("follows a link that is opened afresh, and keeps a damaged one through a reload", async () => {
    const page = await open("#pizza");
    const link = new URL(writeLink("grinder", "1\n2 2 1 1 1 0\n"), page.url()).href;
    await inputBox(page).waitFor();
    await page.goto("about:blank");
    await page.goto(link);
    expect(await inputBox(page).inputValue()).toBe("1\n2 2 1 1 1 0\n");
    await page.goto(link.slice(0, -3));
    await sees(page, "damaged");
    await page.reload();
    await sees(page, "damaged");
  });

  it("shares games between two windows", async () => {
    const page = await open("");
    await pressAt(page, 4, 1, 1);
    const other = await page.context().newPage();
    await other.goto(page.url());
    await pressAt(other, 4, 2, 2);
    await ownMoves(page).toBe("2");
  });

  it("plays on where nothing can be stored, and says so", async () => {
    const page = await open("");
    await page.addInitScript(() => {
      for (const store of ["indexedDB", "sessionStorage"])
        Object.defineProperty(window, store, { value: undefined });
    });
    await page.reload();
    await sees(page, "a reload will lose it");
    await pressAt(page, 4, 1, 1);
    await ownMoves(page).toBe("1");
  });

  it("downloads and links what was pasted, with no Load, and answers an unreachable board with -1", async () => {
    const page = await open("");
    await inputBox(page).fill("2\n2 2\n2 1\n3 4\n2 3\n5 6 2\n1 4 3\n");
    expect(await downloaded(page, "Download output")).toBe("-1\n\n2\n1 1 1\n0 1 2\n\n");
    await sees(page, "No moves can sort this board");
    await inputBox(page).fill("2x2n2:3,1,4,2");
    await button(page, "Copy link").click();
    await sees(page, "The link to this puzzle");
    expect(new URL(page.url()).hash).toBe(writeLink("rotation", "1\n2 2\n3 1\n4 2\n"));
  });

  it("answers all the cases of a dropped file", async () => {
    const input = grinder.formatInput(grinder.generate({ count: 9 }));
    const page = await open("#grinder");
    await drop(page, "floors.txt", input);
    await sees(page, "of 9");
    expect(await inputBox(page).inputValue()).toBe(input);
    expect(grinder.checkText(input, await downloaded(page, "Download output")).ok).toBe(true);
  });

  it("points at the line of an error, shows markup as text, and drops the error with its cause", async () => {
    const page = await open("");
    await load(page, "1\n2 2\n1 2\n3 <img/src=x>");
    await sees(page, 'line 4, column 3: case 1: expected a tile as a whole number, found "<img/src=x>"');
    expect(await page.getByRole("alert").locator("img").count()).toBe(0);
    await expect
      .poll(() => inputBox(page).evaluate((box) => box.value.slice(box.selectionStart, box.selectionEnd)))
      .toBe("3 <img/src=x>");
    await page.keyboard.type("3 4");
    await page.getByRole("alert").waitFor({ state: "detached" });
  });

  it("says that a link is damaged, and that a folder is no file", async () => {
    const page = await open(writeLink("rotation", SIX).slice(0, -12));
    expect(await page.getByRole("alert").textContent()).toContain("damaged");
    await page.evaluate(() => {
      File.prototype.arrayBuffer = () => Promise.reject(new DOMException("", "NotFoundError"));
    });
    await drop(page, "tests", "");
    await sees(page, "If it is a folder");
  });

  it.each([
    ["rotation", "2\n2 2\n1 2\n3 4\n2 3\n5 6 2\n1 4 3\n", "0\n\n1\n1 1 1\n", "4 tiles are out of place"],
    ["pizza", "2\n1 0\n2 1\nB b H>R**\n", "Aa\nAa Ab\nBa Bb\n", "B b H>R**"],
    ["grinder", "2\n1 2 0 1 0 0\n2 2 1 1 1 0\n", "R*\n\nD*\nUR\n", "falls off the floor"],
  ])("judges a dropped %s output, and draws its fault", async (kind, input, output, fault) => {
    const page = await open(`#${kind}`);
    await load(page, input);
    await drop(page, "out.txt", output);
    await sees(page, "Wrong in 1 of 2 cases");
    await button(page, "Next wrong case").click();
    await page.locator(".verdict").getByText(fault).waitFor();
    expect(decodeURIComponent(await page.getByAltText("answer to case 2").getAttribute("src"))).toContain(
      "#d11a2a",
    );
    await page.getByLabel(/your program's output/).fill("");
    await page.getByAltText("answer to case 2").waitFor({ state: "detached" });
  });

  it.each(KINDS)("fits %s to a phone, with the board and its buttons in view and still", async (kind) => {
    const page = await open(`#${kind}`, {
      viewport: { width: 340, height: 640 },
      hasTouch: true,
      isMobile: true,
    });
    await page.locator(".toolbar").last().waitFor();
    const boxes = () =>
      page
        .locator(".stage > *, .toolbar > *, [type=range]")
        .evaluateAll((all) => all.map((each) => JSON.stringify(each.getBoundingClientRect())));
    const before = await boxes();
    await button(page, kind === "grinder" ? "Solve" : "Hint").tap();
    await sees(page, { rotation: "Turn the block", pizza: "So put Aa", grinder: "A solution" }[kind]);
    await drop(page, "bad.txt", "nonsense");
    await page.getByRole("alert").waitFor();
    expect(await boxes()).toEqual(before);
    const { y, height } = await page.locator(".stage").boundingBox();
    expect(y + height).toBeLessThanOrEqual(640);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(340);
  });

  it("keeps the board in place on a phone, however many tabs there are", async () => {
    const page = await open("", { viewport: { width: 340, height: 640 } });
    const before = await page.locator(".stage").boundingBox();
    await page.getByRole("navigation").evaluate((nav) => {
      for (const textContent of ["Maze", "Sliding tiles"])
        nav.append(Object.assign(document.createElement("button"), { textContent }));
    });
    expect(await page.locator(".stage").boundingBox()).toEqual(before);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(340);
    await button(page, "Sliding tiles").click();
  });

  it.each(["light", "dark"])("gives axe no fault to find, in the %s", async (colorScheme) => {
    const page = await open("", { colorScheme });
    await page.evaluate(axe.source);
    const faults = async () => {
      const violations = await page.evaluate(
        async () => (await window.axe.run({ resultTypes: ["violations"] })).violations,
      );
      return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
    };
    await load(page, rotation.formatInput(rotation.generate({ size: [3, 60], count: 2 })));
    expect(await faults()).toEqual([]);
    await button(page, "Grinder").click();
    await load(page, "1\n3 3 1 2 5 0\n");
    await button(page, /Row 3, column 3/).press("d");
    await drop(page, "bad.txt", "nonsense");
    await page.getByRole("alert").waitFor();
    expect(await faults()).toEqual([]);
    await button(page, "Pizza").click();
    await button(page, "Hint").click();
    await sees(page, "So put Aa");
    expect(await faults()).toEqual([]);
    await button(page, /Clue 3/).click();
    expect(await faults()).toEqual([]);
  });
});
