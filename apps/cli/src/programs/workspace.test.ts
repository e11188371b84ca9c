import { statSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { folderOf } from "../testing/classes.js";
import { folder } from "../testing/run.js";
import { Workspace } from "./workspace.js";

it("keeps the times of a student's files, so that none passes for one that a run wrote", () => {
  const workspace = new Workspace(join(folder, folderOf({})), undefined);
  const notes = join(workspace.root, "notes.txt");
  const written = new Date(2020, 0, 1);
  writeFileSync(notes, "");
  utimesSync(notes, written, written);
  workspace.save();
  workspace.restore();
  expect(statSync(notes).mtime).toEqual(written);
});
