import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { recordShares, sharedLink } from "./sharing.mjs";
import { CORRIDOR, stage } from "./site.mjs";
import { open, site } from "./suite.mjs";

const HOSTILE_NAME = "<img src=x onerror=alert(1)>";

async function draw(phone, ...path) {
  const { x, y, width } = await phone.control("canvas");
  for (const [column, row] of path)
    await phone.put(0, { x: x + ((column + 0.5) * width) / 36, y: y + ((row + 0.5) * width) / 36 });
  await phone.lift(0);
}

async function type(phone, words) {
  await phone.page.locator("#words").fill(words);
  await phone.page.locator("#done").tap();
  await phone.frames();
}

test("a stage drawn by touch is played, and its link opens the same field in a fresh profile", async (context) => {
  const phone = await open(context, {}, { init: recordShares });
  await phone.taps("tank", "workshop", "new", "mirror");
  await draw(phone, [4, 10], [9, 10]);
  await phone.taps("water", "line");
  await draw(phone, [2, 20], [30, 3], [5, 20]);
  await phone.taps("menu", "name");
  await type(phone, HOSTILE_NAME);
  await phone.taps("share", "back", "test");
  const expected = stage(
    ["B", 4, 10, 6, 2],
    ["B", 26, 10, 6, 2],
    ["~", 2, 20, 4, 2],
    ["~", 30, 20, 4, 2],
  )
    .trim()
    .split("\n");
  assert.deepEqual((await phone.until(({ screen }) => screen === "play")).game.field, expected);
  await phone.tap("fire");
  await phone.until(({ game }) => game.player.shots === 1);

  const link = await sharedLink(phone);
  assert.ok(link.startsWith(site.url), link);
  assert.ok(link.length < 1000, link);
  const friend = await open(context, `${link.slice(0, -30)} ${link.slice(-30)}).`);
  const opened = await friend.until(({ screen }) => screen === "play");
  assert.deepEqual(opened.game.field, expected);
  assert.equal(opened.stage, HOSTILE_NAME);
  assert.equal(await friend.page.locator("img[src=x]").count(), 0);
  assert.deepEqual(phone.complaints, []);
  assert.deepEqual(friend.complaints, []);

  const unlucky = await open(context, link.slice(0, -20));
  assert.match((await unlucky.until(({ notice }) => notice)).notice, /cut short/);
  assert.equal(await unlucky.page.evaluate(() => localStorage.length), 0);
});

test("a Notepad file with a Korean name opens, fetches its glyphs, and is saved clean", async (context) => {
  const phone = await open(context, {});
  const file = `name: 뽕밭\n${CORRIDOR}`;
  await phone.taps("tank", "workshop");
  const [chooser] = await Promise.all([phone.page.waitForEvent("filechooser"), phone.tap("open")]);
  await chooser.setFiles({
    name: "a.txt",
    mimeType: "text/plain",
    buffer: Buffer.from(`\ufeff${file.replaceAll("\n", "\r\n")}`, "utf16le"),
  });
  await Promise.all([phone.page.waitForResponse(/typed-/), phone.tap("menu")]);
  const [download] = await Promise.all([phone.page.waitForEvent("download"), phone.tap("save")]);
  assert.deepEqual(readFileSync(await download.path(), "utf8"), file);
  assert.deepEqual(phone.complaints, []);
});

test("with no share sheet the link is copied, and it can be pasted", async (context) => {
  const phone = await open(context, {}, { permissions: ["clipboard-read", "clipboard-write"] });
  await phone.taps("tank", "workshop", "new", "menu", "share");
  await phone.until(({ notice }) => notice?.startsWith("Copied"));
  await phone.taps("back", "back", "paste");
  await phone.page.locator("#words").press("Control+V");
  await phone.page.locator("#words").press("Enter");
  assert.equal((await phone.until(({ game }) => game)).game.mode, "challenge");
});
