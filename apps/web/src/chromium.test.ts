// What only Chromium lets a test do: touch, a real file drop, no network, printing, and many sizes of screen.
import * as pizza from "@gridwright/pizza";
import * as rotation from "@gridwright/rotation";
import axe from "axe-core";
import { expect, it } from "vitest";
import { writeLink } from "./link.js";
import { box, button, downloaded, drop, inChromium, phone, pointOf, press, sees } from "./testing/browser.js";

const linkTo = (side) =>
  writeLink("rotation", rotation.formatInput(rotation.generate({ size: side, shuffle: true })));

inChromium((open) => {
  it("turns either way by a finger", async () => {
    const page = await open(writeLink("rotation", "2 3\n5 6 2\n1 4 3"), phone());
    for (const across of [1.2, 1.8])
      await page.touchscreen.tap(...(await pointOf(page.locator("canvas"), across / 3)));
    await sees(page, "Sorted in 2 moves");
  });

  it("places a pizza by two taps, and leaves it there after a swipe", async () => {
    const page = await open("#pizza", phone());
    await button(page, "Aa").tap();
    await button(page, /^Row 1, column 1/).tap();
    const [x, y] = await pointOf(button(page, "Row 1, column 1: Aa"));
    const session = await page.context().newCDPSession(page);
    for (const [type, down] of [
      ["touchStart", 0],
      ["touchMove", 40],
      ["touchMove", 300],
    ])
      await session.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x, y: y + down }] });
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await page.reload();
    await button(page, "Row 1, column 1: Aa").waitFor();
  });

  it("judges a dropped output of over 16 MiB with the command's words, and has it after a reload", async () => {
    const input = "2\n2 2\n1 2\n3 4\n2 2\n2 4\n1 3\n";
    const output = `0\n${" ".repeat(17 * 2 ** 20)}\n1\n0 1 1\n`;
    const page = await open("");
    await drop(page, page.locator("canvas"), { "out.txt": output, "in.txt": input });
    await sees(page, rotation.checkText(input, output).message);
    await page.reload();
    await sees(page, "wrong in 1 of 2 cases");
    expect(await downloaded(page, "Download the solver's output")).toBe(rotation.solveText(input));
    await drop(page, box(page, "Input"), { "bad.txt": "nonsense" });
    await sees(page, "no verdict");
  });

  it("works with no network after one visit, and can be installed", async () => {
    const page = await open("", { serviceWorkers: "allow" });
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    const { errors, data } = await (await page.context().newCDPSession(page)).send("Page.getAppManifest");
    expect([errors, JSON.parse(data).display]).toEqual([[], "standalone"]);
    await page.context().setOffline(true);
    await page.reload();
    await page.getByLabel("Puzzle").selectOption("pizza");
    await button(page, "Hint").click();
    await button(page, "Place Aa").waitFor();
  });

  it("leaves the other pages of its folder to the server", async () => {
    const page = await open("", { serviceWorkers: "allow" });
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    const isOurs = async (path) => (await page.goto(new URL(path, page.url()).href)).fromServiceWorker();
    const answers = [];
    for (const path of ["notes.html", "./?from=mail", "index.html", "week-1/"])
      answers.push(await isOurs(path));
    expect(answers).toEqual([false, true, true, false]);
  });

  it("keeps a hint in view through a zoom, and gives a still picture of a long solution", async () => {
    const page = await open(linkTo(100));
    await button(page, "Hint").click();
    await sees(page, "Turn the block");
    for (const _ of [1, 2, 3, 4]) await button(page, "Zoom in").click();
    // A slower search may still bring a better hint. So its words and the view are read at one moment.
    const isInView = await page.locator(".frame").evaluate((frame) => {
      const [row, col] = document.querySelector(".status").textContent.match(/\d+/g);
      const side = frame.scrollWidth / 100;
      const x = col * side - frame.scrollLeft;
      const y = row * side - frame.scrollTop;
      return side > 20 && x > 0 && y > 0 && x < frame.clientWidth && y < frame.clientHeight;
    });
    expect(isInView).toBe(true);
    await button(page, "Solve").click();
    await button(page, "Menu").click();
    expect(await downloaded(page, "Download picture")).toMatch(/^<svg(?!.*keyframes).* moves, at least/s);
  });

  it("downloads a blank sheet of a half-played puzzle, and a booklet that prints on A4 and Letter, and larger on A3", async () => {
    const page = await open("#pizza");
    for (const name of ["Hint", "Place Aa", "Menu"]) await button(page, name).click();
    expect(await downloaded(page, "Download sheet")).toBe(
      pizza.renderSvg(pizza.parse(pizza.problem.example)[0]),
    );
    for (const name of ["Menu", "Copy to Make"]) await button(page, name).click();
    await page.setContent(await downloaded(page, "Download booklet"));
    // The rules, the puzzle, the pieces to cut out, a page between, and the key.
    for (const format of ["A4", "Letter", "A3"])
      expect(String(await page.pdf({ format })).match(/\/Type \/Page\b/g)).toHaveLength(5);
    await page.emulateMedia({ media: "print" });
    const widths = [];
    // A4, Letter and A3, in pixels.
    for (const [width, height] of [
      [794, 1123],
      [816, 1056],
      [1123, 1587],
    ]) {
      await page.setViewportSize({ width, height });
      widths.push((await page.locator(".puzzle svg").boundingBox()).width);
    }
    expect(widths.map((width) => (width / widths[0]).toFixed(1))).toEqual(["1.0", "1.0", "1.4"]);
  });

  it.each([
    [1366, 650],
    [390, 720],
    [720, 390],
    [320, 568],
    [683, 325],
  ])(
    "fits Play on %i×%i, with few controls, and covers nothing with a notice",
    { tags: ["long"] },
    async (width, height) => {
      const page = await open("", { viewport: { width, height } });
      for (const fragment of [linkTo(12), "#pizza", "#grinder", "#v1/pizza/cut"]) {
        await page.goto(new URL(fragment, page.url()).href);
        await button(page, fragment.includes("rotation") ? "Solve" : "Hint").click();
        const { hidden, controls, overflow, stage } = await page.evaluate(() => {
          const all = [...document.querySelectorAll("button, select, input, a")].filter(
            (each) => !each.closest(".cell-grid, .notice"),
          );
          const isCovered = (each) => {
            const { x, y, width: wide, height: tall } = each.getBoundingClientRect();
            return (
              !each.contains(document.elementFromPoint(x + wide / 2, y + tall - 2)) ||
              each.scrollWidth > each.clientWidth + 1
            );
          };
          const { scrollWidth, scrollHeight } = document.documentElement;
          const { offsetWidth, offsetHeight } = document.querySelector(".stage");
          return {
            hidden: [...all, document.querySelector(".status")]
              .filter(isCovered)
              .map((each) => each.textContent),
            controls: all.length,
            overflow: scrollWidth - innerWidth + scrollHeight - innerHeight,
            stage: Math.min(offsetWidth, offsetHeight),
          };
        });
        expect({ hidden, overflow }, fragment.slice(0, 12)).toEqual({ hidden: [], overflow: 0 });
        expect([controls <= 15, stage > 140], fragment.slice(0, 12)).toEqual([true, true]);
      }
    },
  );

  it("shows all the cards of a 5×5 beside the board, with letters of 11 pixels", async () => {
    const page = await open(
      writeLink("pizza", pizza.formatInput(pizza.generate({ size: 5, difficulty: "medium" }))),
    );
    const cards = page.locator(".card img");
    const [, bottom] = await pointOf(page.locator(".cards"), 0, 1);
    expect(bottom).toBeLessThan(650);
    const svg = decodeURIComponent(await cards.first().getAttribute("src"));
    const [scale, letters] = [/scale\(([\d.]+)/, /font-size="([\d.]+)/].map((form) => form.exec(svg)[1]);
    expect(scale * letters).toBeGreaterThan(10.9);
  });

  it.each(["light", "dark"])("gives axe no fault to find, in the %s", async (colorScheme) => {
    const page = await open(linkTo(9), { colorScheme, reducedMotion: "reduce" });
    await page.evaluate(axe.source);
    const choose = (name) => page.getByLabel("Puzzle", { exact: true }).selectOption(name);
    const screens = [
      () => press(page, "Solve"),
      () => press(page, "Menu", "Teach me the method"),
      () => press(page, "Menu", "Delete"),
      () => button(page.locator(".saved"), "Undo").click(),
      () =>
        press(page, "Open in Check")
          .then(() => box(page, "Output").fill("0"))
          .then(() => sees(page, "wrong answer")),
      () => choose("grinder").then(() => press(page, "Play", "Hint", /^Row 4, column 1/)),
      () => press(page, "Menu", "Open in Check").then(() => page.locator(".case canvas").waitFor()),
      () => choose("pizza").then(() => press(page, "Play", "Hint", "Place Aa", "Hint")),
      () => press(page, "Menu", "Open in Check").then(() => page.locator(".case .board-picture").waitFor()),
      () => press(page, "Play", "Menu", "Copy to Make", /^Clue 3/),
    ];
    for (const show of screens) {
      await show();
      const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"] }));
      expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`)).toEqual(
        [],
      );
    }
  });
});
