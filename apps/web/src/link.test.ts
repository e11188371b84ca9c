import { expect, it } from "vitest";
import { readLink, writeLink } from "./link.js";

const STORED = "#v1/grinder/MQoyIDIgMSAxIDEgMAo/74602407";

it("opens a stored version 1 link", () => {
  expect(readLink(STORED)).toEqual({ kind: "grinder", text: "1\n2 2 1 1 1 0\n" });
  expect(writeLink("grinder", "1\n2 2 1 1 1 0\n")).toBe(STORED);
});

it("opens a view by its name", () => {
  expect(["", "#", "#pizza"].map((fragment) => readLink(fragment).kind)).toEqual([
    "rotation",
    "rotation",
    "pizza",
  ]);
});

it("refuses a link that lost or changed any character", () => {
  for (let at = 2; at < STORED.length; at++) {
    expect(() => readLink(STORED.slice(0, at))).toThrow("damaged");
    expect(() => readLink(`${STORED.slice(0, at)}_${STORED.slice(at + 1)}`)).toThrow("damaged");
  }
  expect(() => readLink("#v2/pizza/anything")).toThrow("newer version");
});
