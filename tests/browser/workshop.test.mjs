import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { centre } from "./phone.mjs";
import { CORRIDOR, stage } from "./site.mjs";
import { open, site } from "./suite.mjs";

const HOSTILE_NAME = "<img src=x onerror=alert(1)>";

async function draw(phone, ...path) {
  const { x, y, width } = await phone.control("canvas");
  for (const [column, row] of path) await phone.put(0, { x: x + ((column + 0.5) * width) / 36, y: y + ((row + 0.5) * width) / 36 });
  await phone.lift(0);
}

async function type(phone, words) {
  await phone.page.locator("#words").fill(words);
  await phone.page.locator("#done").tap();
  await phone.frames();
}

test("a stage drawn by touch is played, and its link opens the same field in a fresh profile", async (context) => {
  const phone = await open(context, {}, { init: () => (navigator.share = async ({ text }) => void (window.shared = text)) });
  await phone.taps("workshop", "new", "mirror");
  await draw(phone, [4, 10], [9, 10]);
  await phone.taps("water", "line");
  await draw(phone, [2, 20], [30, 3], [5, 20]);
  await phone.taps("menu", "name");
  await type(phone, HOSTILE_NAME);
  await phone.taps("share", "back", "test");
  const expected = stage(["B", 4, 10, 6, 2], ["B", 26, 10, 6, 2], ["~", 2, 20, 4, 2], ["~", 30, 20, 4, 2]).trim().split("\n");
  assert.deepEqual((await phone.until(({ screen }) => screen === "play")).game.field, expected);
  await phone.tap("fire");
  await phone.until(({ game }) => game.player.shots === 1);

  const link = (await phone.page.evaluate(() => window.shared)).split("\n").at(-1);
  assert.ok(link.startsWith(site.url) && link.length < 1000, link);
  const friend = await open(context, `${link.slice(0, -30)} ${link.slice(-30)}).`);
  const opened = await friend.until(({ screen }) => screen === "play");
  assert.deepEqual([opened.game.field, opened.stage], [expected, HOSTILE_NAME]);
  assert.deepEqual([await friend.page.locator("img[src=x]").count(), phone.complaints, friend.complaints], [0, [], []]);

  const unlucky = await open(context, link.slice(0, -20));
  assert.match((await unlucky.until(({ notice }) => notice)).notice, /cut short/);
  assert.equal(await unlucky.page.evaluate(() => localStorage.length), 0);
});

test("a Notepad file with a Korean name opens, fetches its glyphs, and is saved clean", async (context) => {
  const phone = await open(context, {});
  const file = `name: 뽕밭\n${CORRIDOR}`;
  await phone.tap("workshop");
  const [chooser] = await Promise.all([phone.page.waitForEvent("filechooser"), phone.tap("open")]);
  await chooser.setFiles({ name: "a.txt", mimeType: "text/plain", buffer: Buffer.from(`\ufeff${file.replaceAll("\n", "\r\n")}`, "utf16le") });
  await Promise.all([phone.page.waitForResponse(/typed-/), phone.tap("menu")]);
  const [download] = await Promise.all([phone.page.waitForEvent("download"), phone.tap("save")]);
  assert.deepEqual([readFileSync(await download.path(), "utf8"), phone.complaints], [file, []]);
});

test("with no share sheet the link is copied, and it can be pasted", async (context) => {
  const phone = await open(context, {}, { permissions: ["clipboard-read", "clipboard-write"] });
  await phone.taps("workshop", "new", "menu", "share");
  await phone.until(({ notice }) => notice?.startsWith("Copied"));
  await phone.taps("back", "back", "paste");
  await phone.page.locator("#words").press("Control+V");
  await phone.page.locator("#words").press("Enter");
  assert.equal((await phone.until(({ game }) => game)).game.mode, "challenge");
});

test("two tanks are played with four fingers down", async (context) => {
  const phone = await open(context, {}, { width: 844, height: 390 });
  await phone.taps("setup", "players", "play");
  const { controls, game } = await phone.until(({ screen }) => screen === "play");
  for (const [finger, name] of ["left", "fire", "up-2", "fire-2"].entries()) await phone.put(finger, centre(controls[name]));
  const { players } = (await phone.until(({ game }) => game.players.every(({ shots }) => shots >= 2))).game;
  assert.deepEqual([players[0].x < game.players[0].x - 1, players[1].y < game.players[1].y - 1, phone.complaints], [true, true, []]);
});

test("a game pad wakes a resting menu, plays, and pauses when it is unplugged", async (context) => {
  const phone = await open(context, {}, { init: () => (navigator.getGamepads = () => [null, window.pad ?? null]) });
  const hold = async (pressed, axes = [0, 0]) => {
    await phone.page.evaluate(([pressed, axes]) => {
      window.pad = { index: 1, connected: true, axes, buttons: Array.from({ length: 17 }, (_, bit) => ({ pressed: pressed.includes(bit) })) };
      dispatchEvent(new Event("gamepadconnected"));
    }, [pressed, axes]);
    await phone.frames(6);
  };
  await phone.tap("settings");
  for (const pressed of [[1], [], [0], []]) await hold(pressed);
  await phone.until(({ screen }) => screen === "play");
  await hold([0], [-1, 0.2]);
  await phone.until(({ game }) => game.player.facing === "left" && game.player.shots > 0);
  await phone.page.evaluate(() => (window.pad = null));
  await phone.until(({ paused }) => paused);
});

test("a pad that was plugged in before the page loaded steers with a hat", async (context) => {
  const init = () => {
    window.pad = { index: 0, connected: true, mapping: "", axes: [...Array(9).fill(0), 9 / 7], buttons: [] };
    navigator.getGamepads = () => [window.pad];
  };
  const phone = await open(context, { game: "tank" }, { init });
  await phone.until(({ screen }) => screen === "play");
  await phone.page.evaluate(() => (window.pad.axes[9] = 5 / 7));
  await phone.until(({ game }) => game.player.facing === "left");
});
