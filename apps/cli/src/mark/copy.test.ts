import { mkdirSync, mkdtempSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, it } from "vitest";
import { folderOf, zipOf } from "../testing/classes.js";
import { folder } from "../testing/run.js";
import { copyFiles, Unusable } from "./copy.js";
import { onDisk } from "./entries.js";

const zipEntry = (bytes) => ({ kind: "file", name: "ann.zip", size: bytes.length, read: async () => bytes });
const folderEntry = (files) =>
  onDisk(Buffer.from(join(folder, folderOf(files))), "ann", { isLeftOut: () => false, linkLevels: 0 })[0];

/** The files of the copy, or why there is none. Nothing may appear beside the copy. */
async function copyOf(entry) {
  const outer = mkdtempSync(join(folder, "copy-"));
  const root = join(outer, "inner", "root");
  mkdirSync(root, { recursive: true });
  try {
    const copies = await copyFiles(entry, root);
    return Object.fromEntries(
      copies.map(({ path }) => [path.replaceAll("\\", "/"), readFileSync(join(root, path), "utf8")]),
    );
  } catch (error) {
    if (error instanceof Unusable) return error.message;
    throw error;
  } finally {
    expect([readdirSync(outer), readdirSync(join(outer, "inner"))]).toEqual([["inner"], ["root"]]);
  }
}

const pathsOf = (folders, files) =>
  fc
    .tuple(fc.array(fc.constantFrom(...folders), { maxLength: 3 }), fc.constantFrom(...files))
    .map(([above, name]) => [...above, name].join("/"));

it("makes the same copy of a folder and of its zip", async () => {
  const paths = pathsOf(["src", "é", ".git", "venv", "a b"], ["a.py", "ü.c", ".env", "pyvenv.cfg", "data"]);
  const property = fc.asyncProperty(fc.dictionary(paths, fc.string(), { minKeys: 1 }), async (files) => {
    expect(await copyOf(zipEntry(zipOf(files)))).toEqual(await copyOf(folderEntry(files)));
  });
  await fc.assert(property, { seed: 1, numRuns: 60 });
});

it("writes nothing outside the copy, and blames the student, whatever a zip's names are", async () => {
  const parts = ["..", ".", "", "a", "..\\..", "C:", "x".repeat(300), "nul\0", "b.zip"];
  const property = fc.asyncProperty(
    fc.dictionary(pathsOf(parts, parts), fc.constant("text")),
    async (files) => {
      const copy = await copyOf(zipEntry(zipOf(files)));
      if (typeof copy === "object") expect(Object.keys(copy).join("/")).not.toContain("..");
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 150 });
});

it.each([0, 6])("never misreads a file in a damaged zip, at compression %i", async (level) => {
  const text = "print('R*')\n".repeat(5);
  const whole = zipOf({ "a.txt": text }, { level });
  for (let at = 0; at < whole.length; at++) {
    const copy = await copyOf(zipEntry(Buffer.from(whole.with(at, whole[at] ^ 1))));
    if (typeof copy === "object") expect(Object.values(copy).filter((each) => each !== text)).toEqual([]);
  }
});

it("reads the names that zips have from macOS and from Windows", async () => {
  const named = (bytes) =>
    Buffer.from(
      zipOf({ ["#".repeat(bytes.length)]: "x" })
        .toString("latin1")
        .replaceAll("#".repeat(bytes.length), bytes),
      "latin1",
    );
  for (const bytes of ["src/u\xcc\x88.txt", "src/\xc3\xbc.txt", "src\\\x81.txt"])
    expect(await copyOf(zipEntry(named(bytes)))).toEqual({ "src/ü.txt": "x" });
});

it("gives each source in plain UTF-8, unless it names its own encoding", async () => {
  const declared = Buffer.from("# coding: latin-1\n# ö", "latin1");
  const files = {
    "a.java": "\ufeff// ö",
    "b.py": Buffer.from("# ö", "latin1"),
    "c.cpp": Buffer.from("\ufeff// ö", "utf16le"),
    "d.py": declared,
  };
  expect(await copyOf(folderEntry(files))).toEqual({
    "a.java": "// ö",
    "b.py": "# \ufffd",
    "c.cpp": "// ö",
    "d.py": declared.toString(),
  });
});

it("leaves out what tools made, but not a project that is its own environment", async () => {
  const files = {
    "p/a.py": "",
    "p/pyvenv.cfg": "",
    "p/lib/site-packages/b.py": "",
    "p/target/CACHEDIR.TAG": "",
    "p/target/c.rs": "",
  };
  expect(Object.keys(await copyOf(folderEntry(files)))).toEqual(["p/a.py", "p/pyvenv.cfg"]);
});

it("refuses what is too large, too many, too deep or locked, and says which", async () => {
  const huge = { kind: "file", name: "log.txt", size: 2 ** 30, read: () => expect.unreachable() };
  expect(await copyOf({ kind: "folder", name: "ann", list: () => [huge] })).toBe(
    "with log.txt its files pass 256 MiB",
  );
  const link = { kind: "other", name: "link" };
  expect(await copyOf({ kind: "folder", name: "ann", list: () => Array(5000).fill(link) })).toContain(
    "5,000 files",
  );
  const nested = Array(50)
    .fill()
    .reduce((inner) => zipOf({ "a.zip": inner }), zipOf({}));
  expect(await copyOf(zipEntry(nested))).toContain("deep");
  const locked = zipOf({ "a.py": "print(1) # and some more".repeat(9) });
  locked[locked.indexOf("PK\x01\x02") + 8] |= 1;
  expect(await copyOf(zipEntry(locked))).toBe("cannot read a.py: its zip needs a password");
});
