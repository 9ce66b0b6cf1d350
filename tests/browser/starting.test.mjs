import assert from "node:assert/strict";
import { after, test } from "node:test";
import { beginTheFirstFight } from "./first-fight.mjs";
import { Phone, launchBrowser } from "./phone.mjs";
import { serveSite } from "./site.mjs";

const browser = await launchBrowser();
after(() => browser.close());

/** The first request for a file that begins with `held` is answered only on `release`. */
async function visit(context, held, profile) {
  const host = { asked: 0, isDown: false };
  const released = new Promise((release) => Object.assign(host, { release }));
  const site = await serveSite(async (name, read) => {
    if (name.startsWith(held) && host.asked++ === 0) await released;
    if (name.startsWith(held) && host.isDown) throw new Error("down");
    return read(name);
  });
  const phone = await Phone.open(browser, site.url, { serviceWorkers: "block", ...profile });
  context.after(() => Promise.all([phone.close(), site.close()]));
  return { host, phone };
}

test("home and the first fight play before the rest of the program has arrived", async (context) => {
  const { host, phone } = await visit(context, "rest-", { width: 412, height: 730, locale: "de" });
  await beginTheFirstFight(phone, 2);
  assert.equal(host.asked, 1);
});

test("a game that needs the rest waits for it, and loses no tap", async (context) => {
  const { host, phone } = await visit(context, "rest-");
  await phone.tap("play-defense");
  await phone.until(({ game }) => game?.game === "defense" && game.tick > 10);
  assert.equal(host.asked, 2);
});

test("the art that comes with the rest is drawn, whether that came behind home or was waited for", async (context) => {
  const pictureOfTheCamp = async (held, beforehand) => {
    const { phone } = await visit(context, held, { reducedMotion: "reduce" });
    await phone.page.evaluate(beforehand);
    await phone.tap("expedition");
    await phone.control("collection");
    await phone.frames(30);
    return phone.page.screenshot();
  };
  const waitedFor = await pictureOfTheCamp("rest-", () => {});
  const behindHome = await pictureOfTheCamp("nothing", "new Promise((done) => (restIsWanted.signal.aborted ? done() : (restIsWanted.signal.onabort = done))).then(() => {})");
  const withNoArt = await pictureOfTheCamp("rest-", () => void (WebAssembly.Module.customSections = () => []));
  assert.deepEqual([waitedFor.equals(behindHome), waitedFor.equals(withNoArt)], [true, false]);
});

test("if the rest cannot be had when it is needed, the page says so", async (context) => {
  const { host, phone } = await visit(context, "rest-");
  host.isDown = true;
  await phone.tap("play-defense");
  await phone.page.getByText("The download failed").waitFor();
});

test("a tap on Play while loading is remembered", async (context) => {
  const { host, phone } = await visit(context, "app-", { waits: false });
  await phone.page.getByRole("button", { name: "Play" }).tap();
  host.release();
  await phone.until(({ game }) => game?.game === "tank" && game.tick > 10);
});
