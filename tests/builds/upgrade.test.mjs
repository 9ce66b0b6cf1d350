import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { eventually } from "../browser/display.mjs";
import { Phone, centre, launchBrowser } from "../browser/phone.mjs";
import { CORRIDOR, ROOT, serveSite } from "../browser/site.mjs";
import { temporaryFolder } from "./source.mjs";

const LAST_RELEASE = "6c8faed";

function buildLastRelease(context) {
  const cwd = temporaryFolder(context);
  const archive = execFileSync("git", ["archive", LAST_RELEASE], {
    cwd: ROOT,
    maxBuffer: Infinity,
  });
  execFileSync("tar", ["--extract"], { cwd, input: archive });
  const env = { ...process.env, CARGO_TARGET_DIR: undefined };
  execFileSync("cargo", ["xtask", "web"], { cwd, env, stdio: "inherit" });
  return join(cwd, "dist/web");
}

/** Picks Korean, wins a level and pauses in the next one. Returns the paused game. */
async function playInKorean(phone, url) {
  await phone.page.waitForFunction(() => navigator.serviceWorker.controller);
  await phone.taps("language", "language-ko");
  await phone.until(({ screen, language }) => screen === "home" && language === "ko");
  await phone.frames(10);
  await phone.page.goto(
    `${url}?${new URLSearchParams({ game: "tank", stage: CORRIDOR, enemies: 1 })}`,
  );
  await phone.until(({ game }) => game?.enemies.length > 0);
  await phone.put(0, centre(await phone.control("fire")));
  await phone.until(({ screen }) => screen === "result");
  await phone.lift(0);
  await phone.tap("next");
  await phone.until(({ screen }) => screen === "play");
  await phone.tap("pause");
  const { game } = await phone.until(({ paused }) => paused);
  return game;
}

async function reloadUntilUpdated(phone, oldVersion) {
  await eventually(() =>
    phone.page.evaluate(async () => {
      const registration = await navigator.serviceWorker.ready;
      await registration.update();
      return Boolean(registration.waiting);
    }),
  );
  await eventually(async () => {
    await phone.page.reload({ waitUntil: "commit" });
    await phone.ready();
    const html = await phone.page.content();
    return !html.includes(oldVersion);
  });
}

test("a site that is updated from the last release keeps its player's language, score and game, offline too", async (context) => {
  const oldSite = buildLastRelease(context);
  const readOld = (name) => readFileSync(join(oldSite, name));
  const [, oldVersion] = String(readOld("worker.js")).match(/VERSION = "(\w+)"/);
  let isUpdated = false;
  const site = await serveSite((name, read) => (isUpdated ? read(name) : readOld(name)));
  const browser = await launchBrowser();
  context.after(() => Promise.all([browser.close(), site.close()]));

  const phone = await Phone.open(browser, site.url);
  const before = await playInKorean(phone, site.url);
  assert.ok((await phone.page.content()).includes(oldVersion));
  isUpdated = true;
  await reloadUntilUpdated(phone, oldVersion);
  site.close();

  assert.equal((await phone.reload()).language, "ko");
  await phone.taps("tank", "scores");
  assert.deepEqual((await phone.until(({ scores }) => scores)).scores, [before.score]);
  await phone.taps("back", "back", "play");
  const { game: after } = await phone.until(({ game }) => game);
  assert.equal(after.tick, before.tick);
  assert.equal(after.level, 2);
  assert.equal(after.score, before.score);
  assert.deepEqual(after.player, { ...after.player, ...before.player });

  for (const name of ["listed", "guessed"]) {
    const link = readFileSync(join(ROOT, `tests/fixtures/link-1/${name}.link`), "utf8");
    await phone.page.goto("about:blank");
    await phone.page.goto(`${site.url}#${link.trim().split("#").pop()}`);
    await phone.until(({ game, notice }) => game?.mode === "challenge" && !notice);
  }
});
