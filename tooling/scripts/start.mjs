// `npm start -- ARGS`: builds the command if need be, and runs it in the user's folder.
import { spawn } from "node:child_process";
import { fstatSync } from "node:fs";
import { constants } from "node:os";
import { buildCommand, builtCommand } from "./set-up.mjs";

const output = fstatSync(process.stdout.fd);
if (
  output.isFile() &&
  output.size > 0 &&
  process.env.npm_command &&
  process.env.npm_config_loglevel !== "silent"
)
  console.error('warning: npm may have put its banner into your file. Leave it out with "npm start -s -- …"');
buildCommand();
const command = spawn(process.execPath, [builtCommand, ...process.argv.slice(2)], {
  cwd: process.env.INIT_CWD,
  stdio: "inherit",
});
// Windows gives Ctrl-C to the command itself, and there any signal from us would end it before it has printed.
process.on("SIGINT", () => process.platform === "win32" || command.kill("SIGINT"));
process.on("SIGTERM", () => command.kill("SIGTERM"));
command.on("exit", (code, signal) => process.exit(code ?? (signal ? 128 + constants.signals[signal] : 1)));
