import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { eventually, kill, openDisplay } from "../browser/display.mjs";
import { centre } from "../browser/phone.mjs";
import { freePort, serveByXtask, serveSiteWithRelay, startMosquitto } from "../browser/relays.mjs";
import { PROGRAM } from "../browser/site.mjs";
import { open } from "../browser/suite.mjs";

/** The screen is small because two phones share one software renderer. */
const SMALL = { width: 320, height: 568, deviceScaleFactor: 0.5 };

async function withMosquitto(context) {
  const port = await freePort();
  const relay = { port, ...(await startMosquitto(port)) };
  const site = await serveSiteWithRelay(port);
  context.after(() => Promise.all([relay.close(), site.close()]));
  return { relay, site };
}

async function invite(context, url) {
  const host = await open(context, url, SMALL);
  await host.taps("tank", "mode-versus", "invite");
  const { online } = await host.until(({ controls }) => controls.share);
  assert.equal(online.status, "waiting");
  assert.equal(online.seat, 0);
  return { host, link: online.invitation };
}

const inPlay = (phone) =>
  phone.until(({ screen, online }) => screen === "play" && online.status === "playing");

/**
 * Drives the host to the guest and fires. In the first arena, a wall stops the first seat's tank in
 * line with the second's.
 */
async function winRound(host) {
  await inPlay(host);
  await host.put(1, centre(await host.control("right")));
  await host.until(({ game }) => game.player.x === 27);
  await host.put(1, centre(await host.control("up")));
  await host.until(({ game }) => game.player.y < 28);
  await host.lift(1);
  await host.put(2, centre(await host.control("fire")));
  await host.until(({ screen }) => screen === "picker" || screen === "result");
  await host.liftAll();
}

async function playMatch(context, url, inSecondRound = () => {}) {
  const { host, link } = await invite(context, url);
  const guest = await open(context, link, SMALL);
  await inPlay(guest);
  await guest.tap("fire");
  await host.until(({ game }) => game.players[1].shots === 1);
  for (const round of [1, 2, 3]) {
    if (round === 2) await inSecondRound(host, guest);
    await winRound(host);
    if (round === 3) break;
    const { game } = await guest.until(({ controls }) => controls["pick-1"]);
    const harmless = game.offer.findIndex((part) => !["plate", "thorns"].includes(part));
    await guest.tap(`pick-${harmless + 1}`);
  }
  const [first, second] = await Promise.all(
    [host, guest].map((phone) => phone.until(({ controls }) => controls.restart)),
  );
  assert.deepEqual(first.game.wins, [3, 0]);
  assert.equal(first.game.outcome, "won");
  assert.equal(first.online.desyncs, 0);
  assert.equal(second.online.desyncs, 0);
  assert.equal(second.online.seat, 1);
  assert.deepEqual(first.game, second.game);
  for (const phone of [guest, host]) await phone.tap("restart");
  for (const phone of [guest, host])
    await phone.until(({ game }) => game.tick > 30 && game.round === 1);
  return [host, guest];
}

test("two phones play a match by touch through the built-in relay, agree on it, and play again", async (context) => {
  const site = await serveByXtask();
  context.after(site.close);
  const phones = await playMatch(context, site.url);
  assert.deepEqual(
    phones.flatMap((phone) => phone.complaints),
    [],
  );
});

test("two phones play a match through Mosquitto, which is restarted in mid-round", async (context) => {
  const { relay, site } = await withMosquitto(context);
  await playMatch(context, site.url, async (...phones) => {
    await phones[0].until(({ screen, game }) => screen === "play" && game.round === 2);
    await phones[0].ticks(20);
    await relay.close();
    for (const phone of phones)
      await phone.until(
        ({ online }) => online.status === "interrupted" && /relay/.test(online.message),
      );
    Object.assign(relay, await startMosquitto(relay.port));
  });
});

test("a host who reloads is still there for the guest", async (context) => {
  const { host, link } = await invite(context, (await withMosquitto(context)).site.url);
  assert.equal((await host.reload()).online.invitation, link);
  await Promise.all([host, await open(context, link, SMALL)].map(inPlay));
});

test("the desktop program plays a browser", async (context) => {
  const { host, link } = await invite(context, (await withMosquitto(context)).site.url);
  const display = await openDisplay();
  const data = mkdtempSync(join(tmpdir(), "pocket-arcade-"));
  const program = spawn(PROGRAM, ["join", link], {
    env: { ...display.env, POCKET_ARCADE_DATA: data },
    stdio: "ignore",
  });
  context.after(async () => {
    await kill(program);
    display.close();
    rmSync(data, { recursive: true });
  });
  display.focusApp();
  await eventually(async () => {
    if ((await host.state()).game) return true;
    display.xdotool("key", "Return", "sleep", "1.5");
  });
  await inPlay(host);
  display.xdotool("keydown", "Left");
  await host.until(({ game }) => game.players[1].x === 9);
  display.xdotool("keyup", "Left", "key", "Down", "sleep", "0.3", "keydown", "space");
  const { game, online } = await host.until(({ controls }) => controls["pick-1"]);
  assert.deepEqual(game.wins, [0, 1]);
  assert.equal(online.desyncs, 0);
});

test("with a relay known and no online game started, the app opens no connection", async (context) => {
  const { site } = await withMosquitto(context);
  const init = () => {
    window.sockets = 0;
    window.WebSocket = new Proxy(WebSocket, {
      construct(Real, args) {
        window.sockets++;
        return new Real(...args);
      },
    });
  };
  const phone = await open(context, site.url, { init });
  await phone.taps("tank", "mode-versus", "play");
  await phone.until(({ game }) => game?.tick > 60);
  await phone.taps("pause", "home", "tank", "mode-versus");
  const connections = () =>
    phone.page.evaluate(() => {
      const requests = performance.getEntriesByType("resource");
      const foreign = requests.filter(({ name }) => !name.startsWith(location.origin));
      return { sockets: window.sockets, foreignRequests: foreign.length };
    });
  assert.deepEqual(await connections(), { sockets: 0, foreignRequests: 0 });
  await phone.tap("invite");
  await phone.control("share");
  assert.deepEqual(await connections(), { sockets: 1, foreignRequests: 0 });
});
