// The languages whose sources we run, by extension.
import { extname } from "node:path";
import { c, cpp } from "./c.js";
import { java } from "./java.js";
import { javascript } from "./javascript.js";
import type { Language } from "./language.js";
import { python } from "./python.js";
import { rust } from "./rust.js";

export const LANGUAGES: readonly Language[] = [c, cpp, rust, java, python, javascript];

export const EXTENSIONS: string = LANGUAGES.map(({ extensions }) => extensions[0]).join(" ");

const withExtension = (extension: string): Language | undefined =>
  LANGUAGES.find(({ extensions }) => extensions.includes(extension));

/** Capitals matter only in `.C`, which is C++. */
export const languageOf = (path: string): Language | undefined =>
  withExtension(extname(path)) ?? withExtension(extname(path).toLowerCase());
