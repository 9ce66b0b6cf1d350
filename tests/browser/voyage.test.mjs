import assert from "node:assert/strict";
import { test } from "node:test";
import { centre } from "./phone.mjs";
import { open } from "./suite.mjs";

test("a voyage is found from home, fires by itself, takes two thumbs, and keeps its place when the phone turns", async (context) => {
  const phone = await open(context, {}, { deviceScaleFactor: 0.5 });
  await phone.taps("asteroids", "mode-voyage", "easy", "play");
  const { controls } = await phone.until(({ game }) => game?.bullets.length > 0);
  await phone.put(0, centre(controls.up));
  await phone.put(1, centre(controls.special));
  await phone.until(({ game }) => game.ship.vy < -20 && game.ship.invulnerable && game.energy < 50);
  await phone.liftAll();
  await phone.tap("pause");
  const { game } = await phone.until(({ paused }) => paused);
  await phone.resize(844, 390);
  await phone.reload();
  await phone.tap("play-asteroids");
  const turned = await phone.until(({ paused }) => paused);
  assert.deepEqual(turned.game, game);
  assert.equal(turned.field.width > turned.field.height, true);
  assert.deepEqual(phone.complaints, []);
});
