// What a player meets on a first visit, while the program loads and just after.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { Phone, launchBrowser } from "./phone.mjs";
import { serveSite } from "./site.mjs";

const GAMES = ["tank", "defense", "asteroids", "mamba"];

const browser = await launchBrowser();
after(() => browser.close());

async function visit(context, rewrite, profile) {
  const site = await serveSite(rewrite);
  const phone = await Phone.open(browser, site.url, { serviceWorkers: "block", ...profile });
  context.after(() => Promise.all([phone.close(), site.close()]));
  return { site, phone };
}

for (const name of GAMES) {
  test(`${name} plays when the network is cut as soon as home shows`, async (context) => {
    const { site, phone } = await visit(context);
    const requests = [];
    const errors = [];
    phone.page.on("request", (request) => requests.push(request.url()));
    phone.page.on("pageerror", (error) => errors.push(error.message));
    site.close();
    await phone.context.setOffline(true);
    assert.equal((await phone.state()).screen, "home");

    await phone.tap(name === "tank" ? "play" : `play-${name}`);
    await phone.until(({ screen, game }, name) => screen === "play" && game.game === name, name);
    // A burrow's clock starts with the first move.
    if (name === "mamba") await phone.tap("up");
    await phone.until(({ screen, game }) => screen === "play" && game.tick > 60);
    // The browser asks for the tab's icon whenever the history changes.
    const neededFiles = requests.filter((url) => !url.endsWith("icon-192.png"));
    assert.deepEqual(neededFiles, []);
    assert.deepEqual(errors, []);
  });
}

test("a tap on Play while loading is remembered", async (context) => {
  let releaseProgram;
  const released = new Promise((resolve) => {
    releaseProgram = resolve;
  });
  const holdProgram = async (name, read) => {
    if (name.endsWith(".wasm")) await released;
    return read(name);
  };
  const { phone } = await visit(context, holdProgram, { waits: false });
  await phone.page.getByRole("button", { name: "Play" }).tap();
  assert.equal(await phone.page.evaluate(() => document.querySelector("progress").position), 0);
  releaseProgram();
  await phone.until(({ game }) => game?.game === "tank" && game.tick > 10);
});
