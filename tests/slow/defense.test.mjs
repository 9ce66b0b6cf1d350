import assert from "node:assert/strict";
import { test } from "node:test";
import { followPlan, tapTile } from "../browser/defense.mjs";
import { open, site } from "../browser/suite.mjs";

test("the campaign's first map is won by touch, and the next is open after a reload", async (context) => {
  const phone = await open(context, site.url, { deviceScaleFactor: 0.5 });
  await phone.taps("defense", "mode-campaign", "card-1");
  await phone.until(({ screen }) => screen === "play");
  await phone.tap("speed");
  await followPlan(phone, [
    "arrow 3 3",
    "cannon 5 5",
    "upgrade 3 3",
    "upgrade 5 5",
    "lightning 7 5",
    "upgrade 7 5",
    "upgrade 5 5",
    "upgrade 7 5",
    "upgrade 5 5",
  ]);
  const { game } = await phone.until(({ controls }) => controls.next);
  assert.equal(game.outcome, "won");
  assert.equal(game.wave, 10);
  assert.equal(game.waves, 10);
  await phone.reload();
  await phone.taps("defense", "mode-campaign", "card-2");
  assert.deepEqual((await phone.until(({ game }) => game?.level === 2)).game.cooldowns, [0, null]);
  assert.deepEqual(phone.complaints, []);
});

test("Tower Defense is played by touch alone: build, upgrade, sell, speed, loss, revival and restart", async (context) => {
  const phone = await open(
    context,
    { game: "defense", difficulty: "hard" },
    { width: 360, height: 640 },
  );
  const { game } = await phone.until(({ screen }) => screen === "play");
  const press = async (...names) => {
    await phone.taps(...names);
    return (await phone.state()).game;
  };
  await tapTile(phone, game.sites[10]);
  assert.equal((await press("build")).gold, 60);
  await tapTile(phone, game.sites[10]);
  assert.deepEqual((await press("upgrade")).towers, [
    {
      kind: "arrow",
      x: game.sites[10][0],
      y: game.sites[10][1],
      level: 2,
      target: "first",
      speciality: null,
    },
  ]);
  assert.equal((await press("sell", "confirm-sell")).gold, 110);
  await press("close", "speed", "speed", "wave");
  await phone.until(({ controls }) => "revive" in controls, null, 120);
  assert.equal((await press("revive")).lives, 5);
  await phone.until(({ controls }) => "restart" in controls, null, 120);
  assert.equal((await press("restart")).gold, 110);
  assert.deepEqual(phone.complaints, []);
});
