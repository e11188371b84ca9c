// Confining a program with bubblewrap. It sees its own files and the system's tools, and nothing else of the machine.
import { existsSync, readdirSync, realpathSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { isWithin } from "../io/paths.js";

const SYSTEM_PREFIXES = ["/", "/usr", "/usr/local"];
const SYSTEM_DATA = ["/usr/share", "/usr/local/share", "/nix/store"];
const SYSTEM_PATH = ["/usr/local/bin", "/usr/bin", "/bin"];
/** What is shown of a folder that tools are installed in. The rest may be private, since that folder can be the home folder. */
const TOOL_ENTRIES = /^(s?bin|lib(32|64|exec)?|include|conf|jre|pyvenv\.cfg|[\w-]+-linux-gnu)$/;
/** What the tools need of /etc. Hiding the rest keeps its secrets from a program that runs as root. */
const TOOL_SETTINGS = /^(alternatives|crypto-policies|java(-.*)?|ld\.so\..*|localtime)$/;

/** Root's program would keep root's capabilities. As the first process, our shell takes all the others with it when it ends. */
const ISOLATION = ["--unshare-all", "--cap-drop", "ALL", "--die-with-parent", "--as-pid-1"];

/** What one run may use. */
export interface Grant {
  /** The only folders that it can write in. */
  readonly root: string;
  readonly temporary: string;
  readonly cwd: string;
  /** The compilers and interpreters that it needs. They may be installed anywhere, as by pyenv, rustup or nvm. */
  readonly tools: readonly string[];
}

const entriesOf = (folder: string, wanted: RegExp): string[] =>
  existsSync(folder)
    ? readdirSync(folder)
        .filter((name) => wanted.test(name))
        .map((name) => join(folder, name))
    : [];

/** Those of the paths that lie in none of the others. */
function outermost(paths: readonly string[]): string[] {
  return [...new Set(paths)].filter((path) => !paths.some((other) => path.startsWith(`${other}/`)));
}

/** A tool lies in the `bin` folder of its prefix, or is a link to one that does. */
function foldersToShow(tools: readonly string[]): string[] {
  const paths = tools.filter(existsSync).flatMap((tool) => [tool, realpathSync(tool)]);
  const prefixes = new Set([...SYSTEM_PREFIXES, ...paths.map((path) => dirname(dirname(path)))]);
  const folders = [...prefixes].flatMap((prefix) => entriesOf(prefix, TOOL_ENTRIES));
  return outermost(
    [...folders, ...paths, ...SYSTEM_DATA, ...entriesOf("/etc", TOOL_SETTINGS)].filter(existsSync),
  );
}

/** The arguments that put something empty over each secret in a folder that is shown. */
function coversIn(folder: string, secrets: readonly string[]): string[] {
  const real = realpathSync(folder);
  return outermost(secrets.filter((secret) => isWithin(real, secret))).flatMap((secret) => {
    const place = folder + secret.slice(real.length);
    return statSync(secret).isDirectory()
      ? ["--tmpfs", place, "--remount-ro", place]
      : ["--ro-bind", "/dev/null", place];
  });
}

export class Sandbox {
  /** The part of the command line that shows the tools, for each list of them. */
  private readonly views = new Map<string, string[]>();

  /** `secrets` are files and folders that stay hidden even if they lie among the tools. */
  constructor(
    private readonly bwrap: string,
    private readonly secrets: readonly string[],
  ) {}

  private viewOf(tools: readonly string[]): string[] {
    const secrets = this.secrets.filter(existsSync).map((path) => realpathSync(path));
    return foldersToShow(tools).flatMap((folder) => [
      "--ro-bind",
      folder,
      folder,
      ...coversIn(folder, secrets),
    ]);
  }

  /** The command that runs the rest of its arguments in the sandbox. */
  confiner({ root, temporary, cwd, tools }: Grant): string[] {
    const view = this.views.get(tools.join()) ?? this.viewOf(tools);
    this.views.set(tools.join(), view);
    return [
      this.bwrap,
      ...ISOLATION,
      ...["--proc", "/proc", "--dev", "/dev"],
      ...["--bind", temporary, "/tmp", "--bind", temporary, "/dev/shm"],
      ...view,
      ...["--bind", root, root, "--chdir", cwd],
      // These two lie in memory, where nothing would limit what is written.
      ...["--remount-ro", "/dev", "--remount-ro", "/"],
      "--",
    ];
  }

  /** All the environment that a program gets. */
  environment({ tools }: Grant): NodeJS.ProcessEnv {
    return { PATH: [...new Set([...tools.map(dirname), ...SYSTEM_PATH])].join(":"), HOME: "/tmp" };
  }
}
