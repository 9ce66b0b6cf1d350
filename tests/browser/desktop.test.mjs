import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { eventually, openDisplay } from "./display.mjs";
import { CORRIDOR, PROGRAM } from "./site.mjs";

const display = await openDisplay();
const scratch = mkdtempSync(join(tmpdir(), "pocket-arcade-"));
after(() => {
  display.close();
  rmSync(scratch, { recursive: true });
});

async function kill(program) {
  if (program.kill("SIGKILL")) await once(program, "exit");
}

function openWindow(context, data, ...words) {
  const program = spawn(PROGRAM, words, { env: { ...display.env, POCKET_ARCADE_DATA: data }, stdio: "ignore" });
  context.after(() => kill(program));
  const window = display.xdotool("search", "--sync", "--onlyvisible", "--name", "Pocket Arcade");
  display.xdotool("windowfocus", "--sync", window);
  return { program, window };
}

function profile(data) {
  const file = join(data, "profile.json");
  return existsSync(file) ? JSON.parse(readFileSync(file, "utf8")).data : undefined;
}

test("the desktop program is played by keys to a saved score, over a damaged save", async (context) => {
  const data = mkdtempSync(join(scratch, "data"));
  writeFileSync(join(data, "profile.json"), '{"data":{}}');
  writeFileSync(join(scratch, "corridor.txt"), CORRIDOR);
  const { program } = openWindow(context, data, "play", "tank", "--enemies", "1", "--stage", join(scratch, "corridor.txt"));
  display.xdotool("keydown", "Up", "keydown", "space");
  const [record] = await eventually(() => profile(data)?.records?.length && profile(data).records);
  display.xdotool("keyup", "Up", "keyup", "space", "key", "m");
  await eventually(() => profile(data).settings.muted);
  assert.ok(record.game === "tank" && record.score > 300, JSON.stringify(record));
  assert.equal(program.exitCode, null);
});

test("the window has an icon, and opens at the size that it last had", async (context) => {
  const data = mkdtempSync(join(scratch, "data"));
  const first = openWindow(context, data);
  assert.match(spawnSync("xprop", ["-id", first.window, "_NET_WM_ICON"], { env: display.env, encoding: "utf8" }).stdout, /32 x 32/);
  display.xdotool("windowsize", first.window, "500", "700");
  await eventually(() => existsSync(join(data, "window.json")) && readFileSync(join(data, "window.json"), "utf8").includes("500"));
  await kill(first.program);
  assert.match(display.xdotool("getwindowgeometry", openWindow(context, data).window), /500x700/);
});

test("a display that does not answer is named", () => {
  const { status, stderr } = spawnSync(PROGRAM, { env: { DISPLAY: join(scratch, "nothing:0") }, encoding: "utf8" });
  assert.equal(status, 2);
  assert.match(stderr, /^pocket-arcade: cannot open an OpenGL window on display .*nothing:0.*\n$/);
});
