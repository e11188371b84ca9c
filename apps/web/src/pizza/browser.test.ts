import { expect, it } from "vitest";
import { box, inEachBrowser, sees } from "../testing/browser.js";

inEachBrowser((open) => {
  it("draws an output's board and the clues in Check at a size to read, with no code beside them", async () => {
    const page = await open("#pizza/check", { viewport: { width: 390, height: 720 } });
    await box(page, "Input").fill("1\n2 2\nA a H>RBb\nB a H>RAb\n");
    await box(page, "Output").fill("Aa Bb\nAb Ba\n");
    const shown = page.locator(".case");
    await sees(shown, /the board breaks clue 2$/);
    const states = await shown
      .locator(".card b span")
      .evaluateAll((all) => all.map((each) => each.ariaLabel));
    const { width } = await shown.getByRole("img", { name: "Your answer: Aa Bb, Ab Ba" }).boundingBox();
    expect([states, width]).toEqual([["met", "broken"], 112]);
    await box(page, "Output").fill("Aa Aa\nAb Ba\n");
    await expect.poll(() => shown.locator(".repeated").count(), { timeout: 30_000 }).toBe(2);
  });
});
