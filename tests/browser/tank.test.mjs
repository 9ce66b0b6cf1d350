import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { centre } from "./phone.mjs";
import { CORRIDOR } from "./site.mjs";
import { open } from "./suite.mjs";

const stored = (phone) =>
  phone.page.evaluate(() => JSON.parse(localStorage["pocket-arcade/profile"]).data);

function directionOf(x, y) {
  if (Math.abs(x) > Math.abs(y)) return x > 0 ? "right" : "left";
  return y > 0 ? "down" : "up";
}

/** Fires at any enemy that comes into line, until the level ends. */
async function fightUntilResult(phone) {
  const { controls } = await phone.state();
  for (
    let state = await phone.state();
    state.game.outcome === "playing";
    state = await phone.state()
  ) {
    const { player, enemies, score } = state.game;
    const offsets = enemies.map(({ x, y }) => [x - player.x, y - player.y]);
    const target = offsets.find(
      ([x, y]) => Math.min(Math.abs(x), Math.abs(y)) < 1.2 && Math.hypot(x, y) < 12,
    );
    if (target && player.reload === 0 && score === 0) {
      const direction = directionOf(...target);
      await Promise.all([
        phone.put(0, centre(controls[direction])),
        phone.put(1, centre(controls.fire)),
      ]);
      await Promise.all([phone.lift(1), phone.lift(0)]);
    }
    await phone.frames(1);
  }
}

test("a whole game by touch alone, from setup to a score that outlasts a reload", async (context) => {
  const phone = await open(context, {});
  await phone.tap("tank");
  const slider = await phone.control("enemies");
  await phone.put(0, centre(slider));
  await phone.frames();
  await phone.put(0, { ...centre(slider), x: slider.x + 2 });
  await phone.frames();
  await phone.lift(0);
  await phone.tap("colour-orange");
  await phone.tap("easy");
  await phone.tap("mode-plain");
  const { game, field, controls } = await phone.until(({ screen }) => screen === "play");
  assert.equal(game.enemies_left, 1);

  await phone.put(0, centre(controls.up));
  await phone.put(1, centre(controls.fire));
  await phone.lift(1);
  await phone.until(({ game }) => game.player.shots === 1 && game.player.y < 30);
  await phone.put(0, centre(controls.right));
  await phone.until(({ game }) => game.player.facing === "right" && game.player.x > 19);
  await phone.lift(0);
  await phone.put(0, centre(field));
  await phone.put(0, { ...centre(field), x: centre(field).x - 60 });
  await phone.until(({ game }) => game.player.facing === "left");
  await sleep(200);
  await phone.lift(0);
  await phone.until(({ game }) => game.player.reload === 0);
  await phone.tapAt(centre(field));
  await phone.until(({ game }) => game.player.shots === 2);

  await phone.resize(844, 390);
  const turned = await phone.state();
  assert.deepEqual(turned.field, { x: 0, y: 0, width: 844, height: 390 });
  assert.deepEqual(turned.game.seed, game.seed);
  assert.ok(turned.view.height <= 26);
  await fightUntilResult(phone);
  const result = (await phone.until(({ controls }) => "scores" in controls)).game;
  assert.equal(result.outcome, "won");
  assert.equal(result.enemies_left, 0);

  await phone.reload();
  await phone.taps("tank", "scores");
  assert.deepEqual((await phone.state()).scores, [result.score]);
  assert.deepEqual((await stored(phone)).choices.tank, {
    colour: "ff9433",
    difficulty: "easy",
    enemies: "1",
    players: "1",
  });
  assert.deepEqual(phone.complaints, []);
});

test("keys and the mouse play in a desktop browser, and sound starts with them", async (context) => {
  const init = () => {
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function () {
      window.heard = this.buffer.getChannelData(0).some((sample) => sample !== 0);
      start.call(this);
    };
  };
  const desktop = { width: 1000, height: 600, isMobile: false, hasTouch: false, init };
  const phone = await open(
    context,
    { game: "tank", stage: CORRIDOR, enemies: 1, lang: "ko" },
    desktop,
  );
  await phone.until(({ game }) => game.enemies.length > 0);
  await phone.page.keyboard.press("Space");
  const next = centre(await phone.control("next"));
  await phone.page.mouse.click(next.x, next.y);
  const { language } = await phone.until(({ game }) => game.level === 2);
  assert.equal(language, "ko");
  assert.equal(await phone.page.evaluate(() => window.heard), true);
  assert.deepEqual(phone.complaints, []);
});

test("music is scheduled a beat ahead, and lets a podcast play on", async (context) => {
  const init = () => {
    navigator.audioSession = { type: "auto" };
    window.gaps = [];
    const { start } = AudioBufferSourceNode.prototype;
    let previous = 0;
    AudioBufferSourceNode.prototype.start = function (when) {
      if (when !== undefined) {
        window.gaps.push((when - previous).toFixed(4));
        previous = when;
      }
      start.call(this, when);
    };
  };
  const phone = await open(context, {}, { init });
  await phone.tap("settings");
  const beatOfTheHomeTune = (60 / 96).toFixed(4);
  await phone.page.waitForFunction(
    (beat) => window.gaps.filter((gap) => gap === beat).length >= 4,
    beatOfTheHomeTune,
  );
  assert.equal(await phone.page.evaluate(() => navigator.audioSession.type), "ambient");
  assert.deepEqual(phone.complaints, []);
});

test("a paused game draws no frames", async (context) => {
  const init = () => {
    const { clear } = WebGLRenderingContext.prototype;
    WebGLRenderingContext.prototype.clear = function (mask) {
      window.drawn = (window.drawn ?? 0) + 1;
      clear.call(this, mask);
    };
  };
  const phone = await open(context, { game: "tank" }, { init });
  await phone.tap("pause");
  await phone.frames(10);
  const drawn = await phone.page.evaluate(() => window.drawn);
  await phone.frames(30);
  assert.ok(drawn > 0);
  assert.equal(await phone.page.evaluate(() => window.drawn), drawn);
});

test("a bad address option and a browser without WebGL each get their cause", async (context) => {
  const phone = await open(context, { game: "tank", difficulty: "brutal" });
  assert.match((await phone.state()).notice, /difficulty must be one of easy, normal, hard/);
  const withoutWebGl = await open(
    context,
    {},
    { waits: false, init: () => (HTMLCanvasElement.prototype.getContext = () => null) },
  );
  await withoutWebGl.page.getByText("needs WebGL").waitFor();
  assert.deepEqual(withoutWebGl.complaints, []);
  await Promise.all([phone.close(), withoutWebGl.close()]);
});

test("with no sound device the game plays", async (context) => {
  const phone = await open(context, {}, { init: () => delete window.AudioContext });
  await phone.tap("play");
  await phone.until(({ screen }) => screen === "play");
  await phone.tap("fire");
  await phone.until(({ game }) => game.player.shots === 1);
  assert.deepEqual(phone.complaints, []);
});
