// Cloudflare Workers hold the clock still during a call.
import { expect, it, vi } from "vitest";
import { count, countAll, parse } from "./index.js";

vi.spyOn(performance, "now").mockReturnValue(7);

const [endless, easy] = parse("8 2\nA * N>RB*\n* a NvR*b\n2 0");

it("ends a search when its seconds of work are done, and gets further with more", () => {
  const [brief, longer] = [0.05, 0.3].map((seconds) => count(endless, { seconds }));
  expect([brief.status, longer.status, longer.count > brief.count]).toEqual(["unknown", "unknown", true]);
});

it("still answers the easy case of a batch, and reports progress", async () => {
  const onProgress = vi.fn();
  expect(await countAll([endless, easy], { seconds: 0.3, onProgress })).toMatchObject([
    { status: "unknown" },
    { status: "counted", count: 24n },
  ]);
  expect(onProgress).toHaveBeenCalled();
});
