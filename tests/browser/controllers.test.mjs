import assert from "node:assert/strict";
import { test } from "node:test";
import { centre } from "./phone.mjs";
import { open } from "./suite.mjs";

test("two tanks are played with four fingers down", async (context) => {
  const phone = await open(context, {}, { width: 844, height: 390 });
  await phone.taps("tank", "players", "mode-plain");
  const { controls, game } = await phone.until(({ screen }) => screen === "play");
  for (const [finger, name] of ["left", "fire", "up-2", "fire-2"].entries())
    await phone.put(finger, centre(controls[name]));
  const { players } = (
    await phone.until(({ game }) => game.players.every(({ shots }) => shots >= 2))
  ).game;
  assert.equal(players[0].x < game.players[0].x - 1, true);
  assert.equal(players[1].y < game.players[1].y - 1, true);
  assert.deepEqual(phone.complaints, []);
});

test("a game pad wakes a resting menu, plays, and pauses when it is unplugged", async (context) => {
  const phone = await open(
    context,
    {},
    { init: () => (navigator.getGamepads = () => [null, window.pad ?? null]) },
  );
  const hold = async (pressed, axes = [0, 0]) => {
    await phone.page.evaluate(
      ([pressed, axes]) => {
        window.pad = {
          index: 1,
          connected: true,
          axes,
          buttons: Array.from({ length: 17 }, (_, bit) => ({ pressed: pressed.includes(bit) })),
        };
        dispatchEvent(new Event("gamepadconnected"));
      },
      [pressed, axes],
    );
    await phone.frames(6);
  };
  await phone.tap("settings");
  for (const pressed of [[1], [], [0], []]) await hold(pressed);
  await phone.until(({ screen }) => screen === "play");
  await hold([0], [-1, 0.2]);
  await phone.until(({ game }) => game.player.facing === "left" && game.player.shots > 0);
  await phone.page.evaluate(() => (window.pad = null));
  await phone.until(({ paused }) => paused);
});

test("a pad that was plugged in before the page loaded steers with a hat", async (context) => {
  const init = () => {
    window.pad = {
      index: 0,
      connected: true,
      mapping: "",
      axes: [...Array(9).fill(0), 9 / 7],
      buttons: [],
    };
    navigator.getGamepads = () => [window.pad];
  };
  const phone = await open(context, { game: "tank" }, { init });
  await phone.until(({ screen }) => screen === "play");
  await phone.page.evaluate(() => (window.pad.axes[9] = 5 / 7));
  await phone.until(({ game }) => game.player.facing === "left");
});
