import assert from "node:assert/strict";
import { test } from "node:test";
import { followPlan } from "./defense.mjs";
import { open, site } from "./suite.mjs";

test("the campaign's first map is won by touch, and the next is open after a reload", async (context) => {
  const phone = await open(context, site.url, { deviceScaleFactor: 0.5 });
  await phone.taps("campaign-defense", "card-1");
  await phone.until(({ screen }) => screen === "play");
  await phone.tap("speed");
  await followPlan(phone, ["arrow 3 3", "cannon 5 5", "upgrade 3 3", "upgrade 5 5", "lightning 7 5", "upgrade 7 5", "upgrade 5 5", "upgrade 7 5", "upgrade 5 5"]);
  const { game } = await phone.until(({ controls }) => controls.next);
  assert.deepEqual([game.outcome, game.wave, game.waves], ["won", 10, 10]);
  await phone.reload();
  await phone.taps("campaign-defense", "card-2");
  assert.deepEqual((await phone.until(({ game }) => game?.level === 2)).game.cooldowns, [0, null]);
  assert.deepEqual(phone.complaints, []);
});
