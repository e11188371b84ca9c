// `npm start -- ARGS`: builds the command if need be, and runs it in the user's folder.
import { spawn } from "node:child_process";
import { constants } from "node:os";
import { buildCommand, builtCommand } from "./set-up.mjs";

buildCommand();
const command = spawn(process.execPath, [builtCommand, ...process.argv.slice(2)], {
  cwd: process.env.INIT_CWD,
  stdio: "inherit",
});
// Windows gives Ctrl-C to the command itself, and there any signal from us would end it before it has printed.
process.on("SIGINT", () => process.platform === "win32" || command.kill("SIGINT"));
process.on("SIGTERM", () => command.kill("SIGTERM"));
command.on("exit", (code, signal) => process.exit(code ?? (signal ? 128 + constants.signals[signal] : 1)));
