import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { eventually, kill, openDisplay } from "../browser/display.mjs";
import { temporaryFolder } from "./source.mjs";

function savedTicks(dataFolder) {
  const run = readdirSync(dataFolder).find((name) => /^run-\w+\.json$/.test(name));
  if (!run) return 0;
  return JSON.parse(readFileSync(join(dataFolder, run), "utf8")).data.tick;
}

/** Runs a command that opens the app, and presses Enter until a second of play has been saved. */
export async function assertPlays(context, cwd, [program, ...args]) {
  const display = await openDisplay();
  const dataFolder = temporaryFolder(context);
  const env = { ...display.env, POCKET_ARCADE_DATA: dataFolder };
  const app = spawn(program, args, { cwd, env, stdio: "ignore" });
  try {
    display.focusApp();
    await eventually(() => {
      display.xdotool("key", "--delay", "500", "Return");
      return savedTicks(dataFolder) > 60;
    });
    assert.equal(app.exitCode, null);
  } finally {
    await kill(app);
    display.close();
  }
}
