import assert from "node:assert/strict";
import { test } from "node:test";
import { centre } from "./phone.mjs";
import { open } from "./suite.mjs";

test("an expedition is found from home, a double tap picks one card, and a reload keeps it", async (context) => {
  const phone = await open(context, {});
  await phone.taps("tank", "mode-expedition", "play");
  const { offer } = (await phone.until(({ screen }) => screen === "picker")).game;
  const card = centre(await phone.control("pick-3"));
  await phone.page.waitForTimeout(550);
  for (let tap = 0; tap < 2; tap++) await phone.quickTap(card);
  const { game } = await phone.until(({ screen }) => screen === "play");
  assert.deepEqual(game.parts, [offer[2]]);
  assert.deepEqual(game.offer, []);
  assert.equal(game.player.armour, 4);
  await phone.tap("fire");
  await phone.until(({ game }) => game.player.shots === 1);
  await phone.reload();
  await phone.tap("play");
  assert.deepEqual((await phone.until(({ game }) => game)).game.parts, [offer[2]]);
});
