import assert from "node:assert/strict";
import { test } from "node:test";
import { centre } from "./phone.mjs";
import { open } from "./suite.mjs";

async function browserBack(phone, screen) {
  await phone.page.evaluate(() => history.back());
  await phone.until((state, screen) => state.screen === screen, screen);
  await phone.frames(10);
}

test("the browser's Back goes up one screen, pauses and then leaves a game, and leaves the site only from Home", async (context) => {
  const phone = await open(context, {});
  await phone.taps("settings", "about", "back", "about");
  await browserBack(phone, "settings");
  await browserBack(phone, "home");
  await phone.tap("play");
  await phone.until(({ screen }) => screen === "play");
  await browserBack(phone, "countdown");
  assert.equal((await phone.state()).paused, true);
  await browserBack(phone, "home");
  await phone.control("saved");
  await phone.taps("tank", "workshop", "paste");
  await phone.page.evaluate(() => history.back());
  await phone.page.locator("#prompt").waitFor({ state: "hidden" });
  await phone.frames(10);
  assert.equal((await phone.state()).screen, "workshop");
  await phone.reload();
  await phone.page.waitForFunction(() => history.state === null);
  await phone.page.goBack();
  assert.equal(phone.page.url(), "about:blank");
});

test("a list scrolls under a thumb, and presses nothing on the way", async (context) => {
  const phone = await open(context, {}, { width: 320, height: 568 });
  await phone.taps("tank", "workshop");
  for (let draft = 0; draft < 7; draft++) {
    await phone.taps("new", "canvas", "back");
  }
  const first = await phone.control("card-1");
  assert.ok(!("card-7" in (await phone.state()).controls));
  for (let step = 0; step <= 6; step++) {
    await phone.put(0, { x: first.x + 40, y: first.y + 120 - 25 * step });
    await phone.frames(1);
  }
  await phone.lift(0);
  assert.equal((await phone.until(({ controls }) => "card-7" in controls)).screen, "workshop");
});

test("a double tap on the prompt's Cancel presses nothing under it, and F5 stays the browser's", async (context) => {
  const phone = await open(context, {});
  await phone.taps("tank", "workshop", "paste");
  const place = centre(await phone.page.locator("#cancel").boundingBox());
  for (let tap = 0; tap < 2; tap++) await phone.quickTap(place);
  await phone.frames(10);
  assert.equal((await phone.state()).screen, "workshop");
  const isLeftAlone = await phone.page.evaluate(() =>
    document
      .querySelector("canvas")
      .dispatchEvent(
        new KeyboardEvent("keydown", { key: "F5", code: "F5", bubbles: true, cancelable: true }),
      ),
  );
  assert.ok(isLeftAlone);
});

test("a chat that is given the address finds a title, a line and a picture", async (context) => {
  const { page } = await open(context, {});
  const [title, line, picture] = await Promise.all(
    ["title", "description", "image"].map((name) =>
      page.locator(`meta[property="og:${name}"]`).getAttribute("content"),
    ),
  );
  const response = await page.request.get(new URL(picture, page.url()).href);
  assert.equal(title, "Pocket Arcade");
  assert.equal(line.length > 20, true);
  assert.equal(response.headers()["content-type"], "image/png");
});
