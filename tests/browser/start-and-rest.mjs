// A benchmark: how soon the game starts on a slow network, and how many frames it draws at rest.
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { brotliCompressSync } from "node:zlib";
import { Phone, launchBrowser } from "./phone.mjs";
import { SITE, serveSite } from "./site.mjs";

const SLOW = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 750e3 / 8 };
const compressed = async (name) => readFile(join(SITE, `${name}.br`)).catch(async () => brotliCompressSync(await readFile(join(SITE, name))));
const [site, browser] = await Promise.all([serveSite(compressed, { "content-encoding": "br" }), launchBrowser()]);

function init() {
  const { clear } = WebGLRenderingContext.prototype;
  window.frameTimes = [];
  WebGLRenderingContext.prototype.clear = function (mask) {
    window.frameTimes.push(performance.now());
    clear.call(this, mask);
  };
}

const phone = await Phone.open(browser, "about:blank", { init, waits: false });
await phone.devtools.send("Network.enable");
await phone.devtools.send("Network.emulateNetworkConditions", SLOW);
await phone.page.goto(site.url, { waitUntil: "commit" });
await phone.ready();
const [picture, playable] = await phone.page.evaluate(() => [performance.getEntriesByName("first-contentful-paint")[0].startTime, window.frameTimes[0]]);
console.log(`At 1.6 Mbit/s and 150 ms: a loading picture after ${(picture / 1000).toFixed(2)} s, playable after ${(playable / 1000).toFixed(2)} s`);

await phone.page.waitForFunction(() => navigator.serviceWorker.controller, null, { timeout: 120000 });
await phone.devtools.send("Network.emulateNetworkConditions", { ...SLOW, offline: true });
site.close();
await phone.reload();
console.log(`A later visit, with no network: playable after ${((await phone.page.evaluate(() => window.frameTimes[0])) / 1000).toFixed(2)} s`);

async function framesAfter(seconds) {
  await phone.page.waitForTimeout(seconds * 1000);
  await phone.page.evaluate(() => (window.frameTimes = []));
  await phone.page.waitForTimeout(2000);
  return phone.page.evaluate(() => window.frameTimes.length);
}

const atHome = await framesAfter(10);
await phone.taps("play", "pause");
console.log(`Frames in 2 s: ${atHome} on a menu left for 10 s, ${await framesAfter(1)} when paused`);
await browser.close();
