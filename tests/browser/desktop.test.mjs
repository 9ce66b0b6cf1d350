import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import {
  cpSync,
  existsSync,
  mkdtempSync,
  readFileSync,
  readdirSync,
  rmSync,
  symlinkSync,
  watch,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { eventually, kill, openDisplay } from "./display.mjs";
import { CORRIDOR, PROGRAM, ROOT } from "./site.mjs";

const display = await openDisplay();
const scratch = mkdtempSync(join(tmpdir(), "pocket-arcade-"));
after(() => {
  display.close();
  rmSync(scratch, { recursive: true });
});

function openWindow(context, data, ...args) {
  const program = spawn(PROGRAM, args, {
    env: { ...display.env, POCKET_ARCADE_DATA: data },
    stdio: "ignore",
  });
  context.after(() => kill(program));
  return { program, window: display.focusApp() };
}

function profile(data) {
  const file = join(data, "profile.json");
  return existsSync(file) ? JSON.parse(readFileSync(file, "utf8")).data : undefined;
}

test("the desktop program is played by keys to a saved score, over a damaged save", async (context) => {
  const data = mkdtempSync(join(scratch, "data"));
  writeFileSync(join(data, "profile.json"), '{"data":{}}');
  writeFileSync(join(scratch, "corridor.txt"), CORRIDOR);
  const { program } = openWindow(
    context,
    data,
    "play",
    "tank",
    "--enemies",
    "1",
    "--stage",
    join(scratch, "corridor.txt"),
  );
  display.xdotool("keydown", "Up", "keydown", "space");
  const record = await eventually(() => profile(data)?.records?.[0]);
  display.xdotool("keyup", "Up", "keyup", "space", "key", "m");
  await eventually(() => profile(data).settings.muted);
  assert.ok(record.game === "tank", JSON.stringify(record));
  assert.ok(record.score > 300, JSON.stringify(record));
  assert.equal(program.exitCode, null);
});

test("the window has an icon, and opens at the size that it last had", async (context) => {
  const data = mkdtempSync(join(scratch, "data"));
  const first = openWindow(context, data);
  assert.match(
    spawnSync("xprop", ["-id", first.window, "_NET_WM_ICON"], {
      env: display.env,
      encoding: "utf8",
    }).stdout,
    /32 x 32/,
  );
  display.xdotool("windowsize", first.window, "500", "700");
  await eventually(
    () =>
      existsSync(join(data, "window.json")) &&
      readFileSync(join(data, "window.json"), "utf8").includes("500"),
  );
  await kill(first.program);
  assert.match(display.xdotool("getwindowgeometry", openWindow(context, data).window), /500x700/);
});

const KILLS = Number(process.env.KILLS ?? 10);

test(`killed ${KILLS} times while it saves, it loses no score and no suspended game`, async (context) => {
  const data = mkdtempSync(join(scratch, "data"));
  cpSync(join(ROOT, "tests/fixtures/format-1"), data, { recursive: true });
  const { records } = profile(data);
  let draftsLeft = 0;
  for (let round = 0; round < KILLS; round++) {
    const { program } = openWindow(context, data);
    let changesToGo = 1 + (round % 9);
    const watcher = watch(data, (_, name) => {
      if (!name.endsWith("draft")) return;
      changesToGo--;
      if (changesToGo === 0) program.kill("SIGKILL");
    });
    const typist = spawn("xdotool", ["key", "--repeat", "2000", "--delay", "20", "m"], {
      env: display.env,
    });
    await once(program, "exit");
    await kill(typist);
    display.xdotool("keyup", "m");
    watcher.close();
    if (readdirSync(data).some((name) => name.endsWith("draft"))) draftsLeft++;
    assert.deepEqual(profile(data).records, records);
  }
  assert.ok(records.length > 0);
  assert.ok(readdirSync(data).some((name) => /^run-\w+\.json$/.test(name)));
  assert.ok(!readdirSync(data).join().includes("damaged"));
  context.diagnostic(`${draftsLeft} kills left a half-made file behind`);
});

test("on a full disk it plays on, and harms nothing that was saved", async (context) => {
  const data = mkdtempSync(join(scratch, "data"));
  cpSync(join(ROOT, "tests/fixtures/format-1"), data, { recursive: true });
  const before = profile(data);
  symlinkSync("/dev/full", join(data, "profile.draft"));
  const { program } = openWindow(context, data);
  display.xdotool("key", "m");
  await eventually(() => !readdirSync(data).includes("profile.draft"));
  assert.deepEqual(profile(data), before);
  display.xdotool("key", "m", "sleep", "0.3", "key", "m");
  await eventually(() => profile(data).settings.muted !== before.settings.muted);
  assert.deepEqual(profile(data).records, before.records);
  assert.equal(program.exitCode, null);
});

test("a display that does not answer is named", () => {
  const { status, stderr } = spawnSync(PROGRAM, {
    env: { DISPLAY: join(scratch, "nothing:0") },
    encoding: "utf8",
  });
  assert.equal(status, 2);
  assert.match(stderr, /^pocket-arcade: cannot open an OpenGL window on display .*nothing:0.*\n$/);
});
