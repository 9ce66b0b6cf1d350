import assert from "node:assert/strict";
import { test } from "node:test";
import PINS from "../fixtures/checksums.json" with { type: "json" };
import { open } from "./suite.mjs";

/** The page's clock stands still until `window.lastTick` is set, and stops again at that tick. */
function holdTheClock() {
  let now = 0;
  performance.now = () => now;
  const advance = () => {
    const ticksToGo = window.lastTick - window.arcade?.state().game?.tick;
    if (ticksToGo > 0) now += ticksToGo > 20 ? 100 : 8;
    requestAnimationFrame(advance);
  };
  advance();
}

for (const [game, { options, orders, tick, checksum }] of Object.entries(PINS)) {
  test(`the web build gives ${game} its pinned checksum`, async (context) => {
    const phone = await open(context, { game, ...options }, { init: holdTheClock });
    await phone.taps(...orders, ...(game === "mamba" ? ["start"] : []));
    await phone.page.evaluate((tick) => (window.lastTick = tick), tick);
    assert.equal((await phone.until(({ game }, tick) => game.tick === tick, tick)).game.checksum, checksum);
  });
}
