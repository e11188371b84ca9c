// Each language's sources as people write them, through `mark` and `stress`. The right answer is always `R*`.
import { mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { folderOf, markClass, markStudent, ONE_FLOOR, under } from "../testing/classes.js";
import { isInstalled, saveIn } from "../testing/programs.js";
import { folder, run, save, setEnv } from "../testing/run.js";

const C = '#include <stdio.h>\nint main(void) { puts("R*"); }';
const PRINT = 'System.out.println("R*");';
const main = (body = PRINT) => `public static void main(String[] args) { ${body} }`;

/** Runs `stress` on one floor. */
async function stress(path) {
  const { contest: whole } = await import("@gridwright/grinder/contest");
  const { parse } = await import("@gridwright/grinder");
  const contest = {
    ...whole,
    testSet: () => [{ group: "one", name: "floor", puzzles: parse(ONE_FLOOR) }],
    smaller: () => [],
  };
  return run(`grinder stress --time 0 --limit 600 -- ${path}`, "", { contest });
}

/** For each tool: what a student hands in, and for each entry point its verdict or a pattern for the first line of its fault. */
const WORK = {
  gcc: {
    "needs the library of mathematics": [
      {
        "a.c":
          '#include <stdio.h>\n#include <math.h>\nint main(int n) { printf("%c*\\n", 81 + (int)cbrt(n)); }',
      },
      { "a.c": "ok" },
    ],
    "lies beside an old build and a script": [
      { "a.c": C, "a.out": "\x7fELF", "run.sh": "#!/bin/sh\nmake\n" },
      { "a.c": "ok" },
    ],
    "has two versions with a helper each": [
      {
        ...under("v1", {
          "a.c": "void lay(void); int main(void) { lay(); }",
          "b.c": '#include <stdio.h>\nvoid lay(void) { puts("impossible"); }',
        }),
        ...under("v2", {
          "a.c": "void lay(void); int main(void) { lay(); }",
          "b.c": '#include <stdio.h>\nvoid lay(void) { puts("R*"); }',
        }),
      },
      { "v1/a.c": "wrong answer", "v2/a.c": "ok" },
    ],
    "has a broken helper": [
      { "a.c": "int f(void); int main(void) { f(); }", "b.c": "int f(void) { return x; }" },
      { "a.c": /^b\.c:1:\d+: error: .*x/ },
    ],
    "has a broken draft and a broken second program": [
      { "a.c": C, "draft.c": ")", "b.c": "int main() { ) }" },
      { "a.c": "ok", "b.c": "compile error" },
    ],
    "fails an assertion": [
      { "a.c": "#include <assert.h>\nint main(void) { assert(1 == 2); }" },
      { "a.c": /signal SIGABRT: .*1 == 2/ },
    ],
  },
  "g++": {
    "has headers apart, and helpers in C++ and in C": [
      {
        "src/-a.cpp": "#include <floor.h>\nint main() { lay(); }",
        "src/floor.cpp": "#include <cstdio>\n#include <floor.h>\nvoid lay() { puts(laid()); }",
        "src/laid.c": 'const char *laid(void) { const char *new = "R*"; return new; }',
        "include/floor.h": 'void lay(); extern "C" const char *laid();',
      },
      { "src/-a.cpp": "ok" },
    ],
    "includes its helper": [
      {
        "a.cpp": '#include "b.cpp"\nint main() { lay(); }',
        "b.cpp": '#include <cstdio>\nvoid lay() { puts("R*"); }',
      },
      { "a.cpp": "ok" },
    ],
    "ends in .C, and wants a judge's settings": [
      { "a.C": `#if !defined(ONLINE_JUDGE) || __cplusplus <= 202002L\n#error\n#endif\n${C}` },
      { "a.C": "ok" },
    ],
    "has its error far down": [
      { "a.cpp": "template <class T> void f(T t) { t.x(); }\nint main() { f(1); }" },
      { "a.cpp": /^a\.cpp:1:\d+: error: / },
    ],
    "misses a function": [
      { "a.cpp": "int f(); int main() { f(); }" },
      { "a.cpp": /undefined reference|linker/ },
    ],
    throws: [
      { "a.cpp": '#include <stdexcept>\nint main() { throw std::out_of_range("too far"); }' },
      { "a.cpp": /out_of_range.* too far/ },
    ],
  },
  rustc: {
    "has a module": [
      { "o'brien.2.rs": 'mod b; fn main() { println!("{}", b::S); }', "b.rs": 'pub const S: &str = "R*";' },
      { "o'brien.2.rs": "ok" },
    ],
    panics: [{ "a.rs": 'fn main() { panic!("no belts"); }' }, { "a.rs": /panicked at .*no belts/ }],
    "has a wrong type": [{ "a.rs": 'fn main() { let _: u8 = ""; }' }, { "a.rs": /mismatched types a\.rs:1/ }],
  },
  javac: {
    "is a project of Eclipse": [
      under("p", {
        "src/module-info.java": "module p {}",
        "src/a/App.java": `package a; public class App { ${main("System.out.println(b.Reader.laid());")} }`,
        "src/b/Reader.java": `\ufeffpackage b; public class Reader { public static String laid() { return "R*"; } ${main("")} }`,
        "src/a/AppTest.java": "package a; import org.junit.Test; class AppTest {}",
      }),
      { "p/src/a/App.java": "ok" },
    ],
    "was renamed, with its helper": [
      {
        "Work-2.java": `public class Work { ${main("Floor.lay();")} }`,
        "Floor-1.java": `public class Floor { static void lay() { ${PRINT} } }`,
      },
      { "Work-2.java": "ok" },
    ],
    "has a reader with a test of its own": [
      {
        "a.java": `package p; class A { void read() {} ${main("")} } class B { ${main(`new A().read(); ${PRINT}`)} }`,
      },
      { "a.java": "ok" },
    ],
    "has two main classes, and no sign of which": [
      { "a.java": `class A { ${main()} } class B { ${main()} }` },
      { "a.java": /A and B each have a main/ },
    ],
    "has a name in Latin-1": [
      { "A.java": Buffer.from(`class A { ${main("int größe;")} }`, "latin1") },
      { "A.java": /saved as UTF-8/ },
    ],
    "has the names of its files mixed up": [
      {
        "a.java": `public class B { ${main("C.lay();")} }`,
        "B.java": `public class C { static void lay() { ${PRINT} } }`,
        "C.java/D.java": "class D {}",
      },
      { "a.java": "ok" },
    ],
    "lies outside its package's folder, with a reader that has a test and a second program": [
      {
        "A.java": `package p; public class A { ${main("Reader.lay();")} }`,
        "B.java": `package p; public class B { ${main()} }`,
        "Reader-1.java": `package p; public class Reader { static void lay() { ${PRINT} } ${main("")} }`,
      },
      { "A.java": "ok", "B.java": "ok" },
    ],
    "is broken, beside another version of itself": [
      { "A-1.java": `class A { ${main("oops();")} }`, "A.java": `class A { ${main()} }` },
      { "A-1.java": /cannot find symbol/, "A.java": "ok" },
    ],
    "has no main method": [{ "A.java": "class A {}" }, { "": /no source has a main function/ }],
    throws: [
      { "A.java": `class A { ${main("new java.util.ArrayList<A>().get(3);")} }` },
      { "A.java": /IndexOutOfBounds.* at A\.main\(A\.java:1\)/ },
    ],
  },
  python3: {
    "has line ends of Windows": [{ "a.py": '#!/usr/bin/python\r\nprint("R*")\r\n' }, { "a.py": "ok" }],
    "has helpers and tests": [
      {
        "solve.py": 'from lib import floor\nif __name__ == "__main__": print(floor.LAID)',
        "lib/floor.py": 'LAID = "R*"\nif __name__ == "__main__": print("test")',
        "spare.py": '"""Not used."""\ndef f(): pass',
        "test_solve.py": "import solve\nassert solve",
      },
      { "solve.py": "ok" },
    ],
    "is a package": [
      under("p", { "__main__.py": "from .b import S\nprint(S)", "b.py": 'S = "R*"', "__init__.py": "" }),
      { "p/__main__.py": "ok" },
    ],
    "names its own package": [
      under("p", { "a.py": "from p.b import S\nprint(S)", "b.py": 'S = "R*"' }),
      { "p/a.py": "ok" },
    ],
    "lies in a folder with the name of a module": [
      { "fractions/a.py": 'from fractions import Fraction\nprint("R*")' },
      { "fractions/a.py": "ok" },
    ],
    "has a comment in Latin-1": [
      { "a.py": Buffer.from('# Lösung\nprint("R*")', "latin1") },
      { "a.py": "ok" },
    ],
    "has a name in Latin-1": [{ "a.py": Buffer.from("größe = 1", "latin1") }, { "a.py": /saved as UTF-8/ }],
    "has a json.py": [{ "a.py": 'print("R*")', "json.py": "def f(): pass" }, { "a.py": "ok" }],
    crashes: [
      { "a.py": 'import sys\nprint("Error: none", file=sys.stderr)\nprint(laid)' },
      { "a.py": /exit code 1: NameError: name 'laid'/ },
    ],
    "has a slip": [{ "a.py": "\ndef f(:" }, { "a.py": /^File "a\.py", line 2 SyntaxError/ }],
  },
  node: {
    "is CommonJS under a package.json for modules": [
      {
        "a.js": 'if (require.main === module) console.log(require("./lib/b").s);',
        "lib/b.js": 'exports.s = "R*"; f(); function f() {}',
        "package.json": '{ "type": "module" }',
      },
      { "a.js": "ok" },
    ],
    "is a module under a package.json for CommonJS": [
      {
        "a.js": 'import { s } from "./b.js"; console.log(s);',
        "b.js": 'export const s = "R*";',
        "package.json": '{ "type": "commonjs" }',
      },
      { "a.js": "ok" },
    ],
    "names another program only in a comment": [
      { "a.js": '// require("./b.js")\nconsole.log("R*");', "b.js": 'console.log("R*");' },
      { "a.js": "ok", "b.js": "ok" },
    ],
    crashes: [{ "a.js": "null.x;" }, { "a.js": /exit code 1: TypeError: Cannot read/ }],
    "has a slip": [{ "a.js": "let a = ;" }, { "a.js": /^a\.js:1 SyntaxError/ }],
  },
};

describe.each(Object.entries(WORK))("with %s, a program that", (tool, work) => {
  // These compilers are slow to start.
  for (const [what, [files, expected]] of Object.entries(work))
    it.runIf(isInstalled(tool))(what, { tags: /javac|rustc|g\+\+/.test(tool) ? ["long"] : [] }, async () => {
      const rows = await markStudent(files);
      const got = rows.map(({ entry, verdict, message }) => [
        entry,
        expected[entry] instanceof RegExp ? message?.split("\n")[0] : verdict,
      ]);
      const wanted = Object.entries(expected).map(([entry, each]) => [
        entry,
        each instanceof RegExp ? expect.stringMatching(each) : each,
      ]);
      expect(got, JSON.stringify(rows)).toEqual(wanted);
    });
});

it.runIf(isInstalled("javac"))(
  "runs Java however its class is declared, named and saved",
  { tags: ["long"] },
  async () => {
    const source = fc.record({
      before: fc.constantFrom(
        "",
        "/*\npublic class Old {}\n*/\n",
        "// Lösung\n",
        "import java.util.*; ",
        `class FastReader { ${main("")} }\n`,
      ),
      modifiers: fc.constantFrom("public", "  public", "final public", "@Deprecated public\nfinal"),
      name: fc.constantFrom("Main", "Lösung", "Solution"),
      encoding: fc.constantFrom("utf8", "latin1", "marked utf8", "marked utf16le"),
    });
    const files = fc
      .sample(source, { seed: 1, numRuns: 10 })
      .map(({ before, modifiers, name, encoding }, at) => {
        const own = encoding === "latin1" ? "Work" : name;
        const text = `${encoding.startsWith("marked") ? "\ufeff" : ""}${before}${modifiers} class ${own} { ${main()} }`;
        return [
          at % 2 ? `${at}/Lösung.java` : `ann_${at}_Main-1.java`,
          Buffer.from(text, encoding.split(" ").at(-1)),
        ];
      });
    const rows = await markClass(Object.fromEntries(files));
    expect(rows.map(({ message }) => message)).toEqual(files.map(() => undefined));
  },
);

describe.each([
  ["gcc", "a.c", C],
  ["g++", "-a.cpp", C],
  ["rustc", "a.rs", 'fn main() { println!("R*"); }'],
  ["javac", "ada.java", `class Belt {}\npublic class Main { ${main()} }`],
  ["python3", "a.py", 'print("R*")'],
  ["node", "a.js", 'console.log("R*");'],
])("stress with %s", (tool, name, source) => {
  it.runIf(isInstalled(tool))("runs a source", async () =>
    expect((await stress(saveIn(name, source))).stderr).toMatch(/^ok: /),
  );

  it.runIf(isInstalled(tool))("shows a compile error as the compiler gave it", async () => {
    const { status, stdout, stderr } = await stress(saveIn(name, "\n\n) oops(\n"));
    expect([status, stdout]).toEqual([2, ""]);
    expect(stderr).toMatch(/does not compile:\n.*(:3|line 3).*\) oops\(/s);
  });
});

it("lets stress run CommonJS under a package.json for modules, with a helper from a folder above", async () => {
  const path = folderOf({
    "package.json": '{ "type": "module" }',
    "src/a.js": 'console.log(require("../b").s);',
    "b.js": 'exports.s = "R*";',
  });
  expect((await stress(`${path}/src/a.js`)).stderr).toMatch(/^ok: /);
});

it.runIf(isInstalled("javac"))(
  "lets stress find a Java helper beside the source",
  { tags: ["long"] },
  async () => {
    const path = folderOf({
      "A.java": `class A { ${main("B.lay();")} }`,
      "B.java": `class B { static void lay() { ${PRINT} } }`,
      "module-info.java": "module p {}",
    });
    expect((await stress(`${path}/A.java`)).stderr).toMatch(/^ok: /);
  },
);

it.runIf(isInstalled("gcc"))(
  "lets stress warn of a program that passes only where ONLINE_JUDGE is defined",
  async () => {
    const guarded = await stress(save("guarded.c", `#ifndef ONLINE_JUDGE\n#error\n#endif\n${C}`));
    expect(guarded).toMatchObject({
      status: 0,
      stderr: expect.stringMatching(/^ok: .*\nwarning: .*DOMjudge do not/),
    });
    expect((await stress(save("plain.c", C))).stderr).not.toContain("warning");
  },
);

it("gives JavaScript no more stack than a judge does", async () => {
  const deep = 'const deep = (n) => (n ? deep(n - 1) + 0 : 0); console.log("R*" + "".repeat(deep(1e5)));';
  expect((await stress(save("deep.js", deep))).stderr).toMatch(
    /^crash: .*Maximum call stack size.*\nThe judges/,
  );
});

it.runIf(isInstalled("javac"))("gives Java the judges' stack", { tags: ["long"] }, async () => {
  const flags = "java.lang.management.ManagementFactory.getRuntimeMXBean().getInputArguments()";
  const source = `class A { ${main(`if (${flags}.contains("-Xss64m")) ${PRINT}`)} }`;
  expect((await stress(save("A.java", source))).stderr).toMatch(/^ok: /);
});

describe("without a compiler", () => {
  it("names the missing one", async () => {
    setEnv("PATH", "/absent");
    expect(await stress(save("a.rs", ""))).toMatchObject({
      status: 2,
      stderr: 'gridwright: "a.rs" is Rust, and needs rustc on PATH\n',
    });
    const rows = await markStudent({ "a.rs": "fn main() {}", "b.rs": "" }, "--unconfined");
    expect(rows).toMatchObject([{ entry: "a.rs", verdict: "no compiler" }]);
  });

  it.skipIf(process.platform === "win32")("passes over one that does not work", async () => {
    const path = folderOf({});
    mkdirSync(join(folder, path, "bin"));
    symlinkSync("/bin/false", join(folder, path, "bin/rustc"));
    setEnv("PATH", join(folder, path, "bin"));
    expect((await stress(save("a.rs", ""))).stderr).toContain("needs rustc on PATH");
  });
});
