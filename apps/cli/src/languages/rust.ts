// Rust. The compiler finds a program's modules by itself.
import { join } from "node:path";
import { asArgument, ask, executable, preferring, readText } from "./common.js";
import type { Compiled, Job, Language, Tool } from "./language.js";

const MAIN = /\bfn\s+main\b/;

function locate(found: string): Tool | undefined {
  const home = ask(found, "--print", "sysroot")?.stdout.trim();
  return home ? { path: join(home, "bin", executable("rustc")) } : undefined;
}

async function compile(job: Job): Promise<Compiled[]> {
  const compiled: Compiled[] = [];
  for (const source of preferring(job.sources, (each) => MAIN.test(readText(job.root, each)))) {
    const program = join(job.newFolder(), executable("main"));
    const flags = ["-O", "--edition=2021", "--crate-name=main"];
    const { ok, text } = await job.call([job.tool.path, ...flags, "-o", program, asArgument(source)]);
    compiled.push(ok ? { source, command: [program] } : { source, error: text });
  }
  return compiled;
}

export const rust: Language = {
  name: "Rust",
  extensions: [".rs"],
  tools: ["rustc"],
  sample: "fn main() {}\n",
  mentionsMain: MAIN,
  locate,
  compile,
};
