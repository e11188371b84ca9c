// What the class files of a Java program say: which class is the main one, and which files it uses.
import { preferring } from "./common.js";

/** A compiled class, as `javap -c` lists it. */
export interface Listing {
  readonly name: string;
  /** The name of the file that it was compiled from. */
  readonly file: string;
  readonly isPublic: boolean;
  readonly text: string;
}

export function readListings(output: string): Listing[] {
  return output.split(/^(?=Compiled from )/m).flatMap((text) => {
    const [, file, access, name] =
      /^Compiled from "(.*)"\r?\n(public )?.*?(?:class|interface) ([^\s<]+)/.exec(text) ?? [];
    return name ? { name, file, isPublic: access !== undefined, text } : [];
  });
}

/** Whether one class uses a method or a field of another. */
function calls({ text }: Listing, { name }: Listing): boolean {
  return ["Method", "Field"].some((kind) => text.includes(`${kind} ${name.replaceAll(".", "/")}.`));
}

/** Of several classes with a main method in one file, the others are taken for helpers with a test of their own. */
export function mainClasses(classes: readonly Listing[]): readonly Listing[] {
  const isCalled = (called: Listing): boolean => classes.some((caller) => calls(caller, called));
  const all = classes.filter(({ text }) =>
    /^ {2}.* void main\((java\.lang\.String(\[\]|\.\.\.))?\)/m.test(text),
  );
  const preferences: ((each: Listing) => boolean)[] = [
    ({ text }) => text.includes(" static void main(java"),
    ({ name }) => !name.includes("$"),
    ({ name }) => name.split(".").at(-1) === "Main",
    ({ isPublic }) => isPublic,
    (each) => !isCalled(each),
  ];
  return preferences.reduce<readonly Listing[]>(preferring, all);
}

/** The names of the files whose classes are called from `file`, directly or not. */
export function filesCalled(file: string, classes: readonly Listing[]): Set<string> {
  const files = new Set([file]);
  for (const each of files)
    for (const caller of classes.filter((listing) => listing.file === each))
      for (const called of classes) if (calls(caller, called)) files.add(called.file);
  files.delete(file);
  return files;
}
