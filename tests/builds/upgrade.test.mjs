import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { eventually } from "../browser/display.mjs";
import { Phone, centre, launchBrowser } from "../browser/phone.mjs";
import { CORRIDOR, ROOT, serveSite } from "../browser/site.mjs";

const FIRST_RELEASE = "5141fed";

function buildTheFirstRelease(context) {
  const cwd = mkdtempSync(join(tmpdir(), "first-release-"));
  context.after(() => rmSync(cwd, { recursive: true }));
  execFileSync("tar", ["--extract"], { cwd, input: execFileSync("git", ["archive", FIRST_RELEASE], { cwd: ROOT, maxBuffer: Infinity }) });
  execFileSync("cargo", ["xtask", "web"], { cwd, env: { ...process.env, CARGO_TARGET_DIR: undefined }, stdio: "inherit" });
  return join(cwd, "dist/web");
}

test("a site that is updated from the first release keeps its player's language, score and game, offline too", async (context) => {
  const host = { old: buildTheFirstRelease(context) };
  const [site, browser] = await Promise.all([serveSite((name, read) => (host.old ? readFileSync(join(host.old, name)) : read(name))), launchBrowser()]);
  context.after(() => Promise.all([browser.close(), site.close()]));
  const phone = await Phone.open(browser, site.url);
  await phone.page.waitForFunction(() => navigator.serviceWorker.controller);
  await phone.tap("language");
  await phone.page.goto(`${site.url}?${new URLSearchParams({ game: "tank", stage: CORRIDOR, enemies: 1 })}`);
  await phone.until(({ game }) => game?.enemies.length > 0);
  await phone.put(0, centre(await phone.control("fire")));
  await phone.until(({ screen }) => screen === "result");
  await phone.lift(0);
  await phone.tap("next");
  await phone.until(({ screen }) => screen === "play");
  await phone.tap("pause");
  const { game: then } = await phone.until(({ paused }) => paused);

  host.old = undefined;
  await eventually(() => phone.page.evaluate(async () => Boolean((await (await navigator.serviceWorker.ready).update()).waiting)));
  await eventually(async () => {
    await phone.page.reload({ waitUntil: "commit" });
    await phone.ready();
    return phone.page.evaluate(() => document.getElementById("phrases") !== null);
  });
  site.close();
  assert.equal((await phone.reload()).language, "ko");
  await phone.tap("scores");
  assert.deepEqual((await phone.until(({ scores }) => scores)).scores, [then.score]);
  await phone.taps("back", "continue");
  const { game: now } = await phone.until(({ game }) => game);
  assert.deepEqual([now.tick, now.level, now.score, now.player], [then.tick, 2, then.score, { ...now.player, ...then.player }]);

  for (const name of ["listed", "guessed"]) {
    const fixture = (ending) => readFileSync(join(ROOT, `tests/fixtures/link-1/${name}.${ending}`), "utf8");
    await phone.page.goto("about:blank");
    await phone.page.goto(`${site.url}#${fixture("link").trim().split("#").pop()}`);
    await phone.until(({ game, notice }) => game?.mode === "challenge" && !notice);
  }
});
