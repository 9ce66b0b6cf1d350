// A benchmark: the script time of frames that roll back, and the bytes of a match, at a round trip
// of 300 ms.
import { Phone, centre, launchBrowser } from "./phone.mjs";
import { freePort, serveSiteWithRelay, startMosquitto } from "./relays.mjs";

const SECONDS = 20;
const MIN_ROLLBACK_TICKS = 8;
const port = await freePort();
const [relay, site, browser] = await Promise.all([
  startMosquitto(port),
  serveSiteWithRelay(port),
  launchBrowser(),
]);

function init() {
  const probe = (window.probe = { packets: 0, bytes: 0, replayed: 0 });
  window.WebSocket = class extends WebSocket {
    send(bytes) {
      probe.packets++;
      probe.bytes += bytes.length;
      setTimeout(() => super.send(bytes), 150);
    }
  };
  const { requestAnimationFrame } = window;
  const markFrame = () => {
    const replayed = window.arcade.state()?.online?.replayed_ticks ?? 0;
    console.timeStamp(`replayed ${replayed - probe.replayed}`);
    probe.replayed = replayed;
  };
  const afterwards = new MessageChannel();
  afterwards.port1.onmessage = markFrame;
  window.requestAnimationFrame = (callback) =>
    requestAnimationFrame((time) => afterwards.port2.postMessage(callback(time)));
}

/** The cost of each frame in a trace, and the ticks that it replayed, from the next time stamp. */
function framesIn(trace) {
  const frames = [];
  for (const { name, pid, tdur, args } of JSON.parse(trace).traceEvents.sort(
    (first, second) => first.ts - second.ts,
  )) {
    const [, ticks] = args?.data?.message?.match(/^replayed (\d+)/) ?? [];
    if (name === "FireAnimationFrame" && tdur) frames.push({ pid, cost: tdur / 1000 });
    else if (ticks)
      Object.assign(frames.findLast((frame) => frame.pid === pid) ?? {}, { ticks: +ticks });
  }
  return frames;
}

async function driveInCircles(phone, controls, until) {
  for (let turn = 0; Date.now() < until; turn++) {
    await phone.put(0, centre(controls[["left", "up", "right", "down"][turn % 4]]));
    await phone.page.waitForTimeout(250);
  }
}

const SCENES = {
  Versus: ["tank", "mode-versus", "invite"],
  "Two players against 20 enemies": ["tank", "easy", "online", "invite"],
};

for (const [name, taps] of Object.entries(SCENES)) {
  const profile = { init, width: 390, height: 844, deviceScaleFactor: 0.25 };
  const host = await Phone.open(browser, site.url, profile);
  for (const tap of taps) {
    const { enemies } = (await host.state()).controls;
    if (enemies) await host.tapAt({ x: enemies.x + enemies.width - 2, y: centre(enemies).y });
    await host.tap(tap);
  }
  const guest = await Phone.open(
    browser,
    (await host.until(({ controls }) => controls.share)).online.invitation,
    profile,
  );
  const { controls } = await host.until(({ game }) => game?.tick > 300);
  await host.page.evaluate(() => Object.assign(window.probe, { packets: 0, bytes: 0 }));
  await browser.startTracing(undefined, { categories: ["devtools.timeline"] });
  const start = Date.now();
  await Promise.all(
    [host, guest].map((phone) => driveInCircles(phone, controls, start + SECONDS * 1000)),
  );
  const { packets, bytes } = await host.page.evaluate(() => window.probe);
  const seconds = (Date.now() - start) / 1000;
  const rollbacks = framesIn(await browser.stopTracing())
    .filter(({ ticks }) => ticks >= MIN_ROLLBACK_TICKS)
    .sort((first, second) => first.cost - second.cost);
  const mean = (field) =>
    (rollbacks.reduce((sum, frame) => sum + frame[field], 0) / rollbacks.length).toFixed(2);
  console.log(
    `${name}: ${rollbacks.length} frames rolled back ${MIN_ROLLBACK_TICKS} ticks or more (mean ${mean("ticks")}), in ${mean("cost")} ms of script ` +
      `(p99 ${rollbacks[Math.floor(rollbacks.length * 0.99)].cost.toFixed(2)}); a player sends ${(packets / seconds).toFixed(0)} packets and ${(bytes / seconds).toFixed(0)} bytes a second`,
  );
  await Promise.all([host.close(), guest.close()]);
}
await Promise.all([browser.close(), relay.close(), site.close()]);
