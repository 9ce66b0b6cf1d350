import assert from "node:assert/strict";
import { test } from "node:test";
import { centre } from "../browser/phone.mjs";
import { recordShares, sharedLink } from "../browser/sharing.mjs";
import { open } from "../browser/suite.mjs";

const SWIPES = [
  { by: { x: 0, y: -40 }, end: [4, 4] },
  { by: { x: 40, y: 0 }, end: [20, 4] },
  { by: { x: 0, y: 40 }, end: [20, 20] },
  { by: { x: -40, y: 0 }, end: [12, 20] },
];

async function winFirstBurrow(phone, betweenSwipes = () => {}) {
  const from = centre((await phone.until(({ screen }) => screen === "play")).field);
  for (const { by, end } of SWIPES) {
    await phone.put(0, from);
    await phone.put(0, { x: from.x + by.x, y: from.y + by.y });
    await phone.lift(0);
    await betweenSwipes(
      await phone.until(({ game }, end) => String(game.player) === String(end), end),
    );
  }
  return phone.until(({ controls }) => controls.share);
}

test("a burrow is won by swipes, and its link opens in a fresh profile, where its ghost is raced and answered", async (context) => {
  const profile = { deviceScaleFactor: 0.5, init: recordShares };
  const linkOf = async (phone) => {
    await phone.tap("share");
    return sharedLink(phone);
  };
  const sender = await open(context, {}, profile);
  await sender.taps("mamba", "mode-burrows", "card-1");
  assert.equal((await winFirstBurrow(sender)).game.outcome, "won");
  const link = await linkOf(sender);
  assert.ok(link.length < 2000);

  const friend = await open(context, link, profile);
  assert.deepEqual((await friend.until(({ screen }) => screen === "play")).ghost, { x: 4, y: 20 });
  const places = [];
  const end = await winFirstBurrow(friend, ({ ghost }) => {
    places.push(JSON.stringify(ghost));
    return friend.page.waitForTimeout(400);
  });
  assert.ok(new Set(places).size >= 3);
  assert.ok(end.game.outcome === "won");
  assert.ok(!end.controls.next);
  assert.notEqual(await linkOf(friend), link);
  await friend.tap("watch");
  await friend.until(
    ({ screen, game }, last) => screen === "watch" && game.tick < last,
    end.game.tick,
  );
  await friend.until(({ game }, checksum) => game.checksum === checksum, end.game.checksum);

  const misled = await open(context, link.slice(0, -20), profile);
  assert.match((await misled.state()).notice, /cut short/);
  assert.deepEqual(
    [sender, friend, misled].flatMap(({ complaints }) => complaints),
    [],
  );
});
