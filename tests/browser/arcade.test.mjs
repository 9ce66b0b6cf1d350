import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { tapTile } from "./defense.mjs";
import { centre } from "./phone.mjs";
import { PROGRAM } from "./site.mjs";
import { open } from "./suite.mjs";

async function assertScoreIsListed(phone) {
  const { game } = await phone.until(({ controls }) => "scores" in controls, null, 150);
  await phone.tap("scores");
  assert.deepEqual((await phone.state()).scores, [game.score]);
  assert.deepEqual(phone.complaints, []);
}

test("Asteroids is played by touch alone, to a result", async (context) => {
  const phone = await open(context, {});
  await phone.tap("asteroids");
  await phone.tap("hard");
  await phone.tap("mode-plain");
  const { controls } = await phone.until(({ screen }) => screen === "play");
  await phone.put(0, { x: controls.right.x + controls.right.width, y: controls.right.y });
  await phone.put(1, centre(controls.fire));
  await phone.until(({ game }) => game.ship.vx > 50 && game.bullets.length > 0);
  await phone.until(({ game }) => game.score > 0);
  await phone.lift(1);
  await assertScoreIsListed(phone);
});

function directionOf(across, down) {
  if (across !== 0) return across > 0 ? "right" : "left";
  return down > 0 ? "down" : "up";
}

test("Black Mamba is played by touch alone, to a result", async (context) => {
  const phone = await open(
    context,
    { game: "mamba", seed: 1, difficulty: "easy" },
    { width: 844, height: 390 },
  );
  await phone.tap("start");
  const { controls } = await phone.until(({ screen }) => screen === "play");
  let { game } = await phone.state();
  while (game.outcome === "playing") {
    const direction = directionOf(game.gem[0] - game.player[0], game.gem[1] - game.player[1]);
    await phone.quickTap(centre(controls[direction]));
    await phone.ticks(1);
    game = (await phone.state()).game;
  }
  await assertScoreIsListed(phone);
});

test("defense gives one checksum in the native and the web build", async (context) => {
  const phone = await open(context, { game: "defense", seed: 4294967301, level: 15 });
  const { game } = await phone.until(({ screen }) => screen === "play");
  await phone.tap("clock");
  const start = (await phone.state()).game.tick;
  const kinds = ["arrow", "ice", "poison", "cannon", "lightning"];
  for (const [index, kind] of kinds.entries()) {
    await tapTile(phone, game.sites[index]);
    await phone.tap(kind);
    await phone.tap("build");
  }
  await phone.taps("speed", "speed", "wave");
  const end = (await phone.ticks(1200)).game;
  const orders = [
    `${start} none`,
    ...kinds.map((kind, index) => `build ${kind} ${game.sites[index].join(" ")}`),
    "wave",
  ];
  const folder = mkdtempSync(join(tmpdir(), "pocket-arcade-"));
  context.after(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "orders"), orders.join("\n"));
  const flags = [
    "--seed=4294967301",
    "--level=15",
    `--ticks=${end.tick}`,
    `--script=${join(folder, "orders")}`,
  ];
  const native = execFileSync(PROGRAM, ["simulate", "defense", ...flags], { encoding: "utf8" });
  assert.equal(end.checksum, JSON.parse(native).checksum);
});
