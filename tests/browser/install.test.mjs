// Installing the site, updating it, and downloading it over a bad connection.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readFileSync, readdirSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { brotliDecompressSync, gunzipSync } from "node:zlib";
import { eventually } from "./display.mjs";
import { Phone, launchBrowser } from "./phone.mjs";
import { SITE, serveSite } from "./site.mjs";

const browser = await launchBrowser();
after(() => browser.close());

const VERSION = readdirSync(SITE).join().match(/app-(\w+)\.wasm/)[1];
const NEXT_VERSION = "0123456789abcdef";

async function visit(context, rewrite, profile) {
  const site = await serveSite(rewrite);
  const phone = await Phone.open(browser, site.url, profile);
  context.after(() => Promise.all([phone.close(), site.close()]));
  return { site, phone };
}

function waitUntilInstalled(phone) {
  return phone.page.waitForFunction(() => navigator.serviceWorker.controller);
}

function runningVersion(phone) {
  return phone.page.evaluate(() => document.querySelector("script[src]").src.match(/app-(\w+)/)[1]);
}

/** Returns the state in which the new service worker ends. */
function checkForUpdate(phone) {
  return phone.page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing ?? registration.waiting;
    while (worker?.state === "installing") await new Promise((resolve) => setTimeout(resolve, 20));
    return worker?.state ?? "redundant";
  });
}

test("it can be installed, asks only its own folder, and then starts with no network", async (context) => {
  const { site, phone } = await visit(context);
  await waitUntilInstalled(phone);
  const { errors, data } = await phone.devtools.send("Page.getAppManifest");
  const { installabilityErrors } = await phone.devtools.send("Page.getInstallabilityErrors");
  const obstacles = installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito");
  assert.deepEqual(errors, []);
  assert.deepEqual(obstacles, []);
  assert.equal(JSON.parse(data).start_url, ".");
  const asked = await phone.page.evaluate(() =>
    performance.getEntriesByType("resource").map(({ name }) => name),
  );
  assert.ok(asked.length >= 2 && asked.every((url) => url.startsWith(site.url)), String(asked));

  site.close();
  await phone.devtools.send("Network.clearBrowserCache");
  await phone.page.goto(`${site.url}index.html?game=tank`);
  await phone.until(({ game }) => game.tick > 10);
  await phone.page.goto(`${site.url}?game=defense`);
  await phone.until(({ game }) => game.tick > 10);
  assert.deepEqual(phone.complaints, []);
});

test("a new version replaces the old only as a whole, and never in mid-game", async (context) => {
  const host = { isNew: false, lacks: "nothing" };
  const { phone } = await visit(context, async (name, read) => {
    if (!host.isNew) return read(name);
    if (name.endsWith(host.lacks) || name.includes(VERSION)) throw new Error("not uploaded");
    const bytes = await read(name.replace(NEXT_VERSION, VERSION));
    return /\.(html|js)$/.test(name) ? String(bytes).replaceAll(VERSION, NEXT_VERSION) : bytes;
  });
  await waitUntilInstalled(phone);
  await phone.taps("settings", "audio", "sound", "back");

  host.isNew = true;
  host.lacks = ".wasm";
  assert.equal(await checkForUpdate(phone), "redundant");
  await phone.reload();
  assert.equal(await runningVersion(phone), VERSION);

  await phone.tap("play");
  host.lacks = "nothing";
  await eventually(async () => (await checkForUpdate(phone)) === "installed");
  await phone.until(({ game }) => game.tick > 60);
  await phone.hide();
  await phone.frames(30);
  assert.equal(await runningVersion(phone), VERSION);
  assert.equal((await phone.state()).paused, true);

  await eventually(async () => {
    await phone.page.reload({ waitUntil: "commit" });
    assert.equal((await phone.ready()).muted, true);
    return (await runningVersion(phone)) === NEXT_VERSION;
  }, 120);
  await eventually(async () => {
    const cacheNames = await phone.page.evaluate(() => caches.keys());
    return cacheNames.every((name) => !name.includes(VERSION));
  });
});

test("a language that is picked just after a release comes with the new version", async (context) => {
  const host = { isNew: false };
  const { phone } = await visit(context, async (name, read) => {
    if (!host.isNew) return read(name);
    if (name.includes(VERSION)) throw new Error("replaced");
    const bytes = await read(name.replace(NEXT_VERSION, VERSION));
    return /\.(html|js)$/.test(name) ? String(bytes).replaceAll(VERSION, NEXT_VERSION) : bytes;
  });
  await waitUntilInstalled(phone);
  host.isNew = true;
  await phone.tap("language");
  await Promise.all([phone.page.waitForEvent("load"), phone.tap("language-de")]);
  assert.equal((await phone.ready()).language, "de");
  assert.equal(await runningVersion(phone), NEXT_VERSION);
});

test("a download shows its progress, and can be tried again when it fails", async (context) => {
  let releaseScript;
  const released = new Promise((resolve) => {
    releaseScript = resolve;
  });
  let isDown = true;
  const rewrite = async (name, read) => {
    if (name.endsWith(".js")) await released;
    if (name.endsWith(".js") && isDown) throw new Error("down");
    return read(name);
  };
  const { phone } = await visit(context, rewrite, { waits: false });
  await phone.page.waitForFunction(() => document.querySelector("progress")?.position === 1);
  assert.ok(await phone.page.getByAltText("Pocket Arcade").isVisible());
  releaseScript();
  await phone.page.getByText("The download failed").waitFor();
  isDown = false;
  await phone.page.getByText("Try again").tap();
  assert.equal((await phone.ready()).screen, "home");
});

test("the program is kept byte for byte, and names no folder of the builder's", async (context) => {
  const { phone } = await visit(context);
  await waitUntilInstalled(phone);
  const kept = await phone.page.evaluate(async (name) => {
    const bytes = await (await fetch(name)).arrayBuffer();
    return [...new Uint8Array(await crypto.subtle.digest("SHA-256", bytes))];
  }, `app-${VERSION}.wasm`);
  const built = readFileSync(join(SITE, `app-${VERSION}.wasm`));
  assert.deepEqual(kept, [...createHash("sha256").update(built).digest()]);
  assert.ok(!built.includes(`${homedir()}/`));
});

test("a host can send the program after brotli or gzip, as it is stored beside the plain one", () => {
  const program = join(SITE, `app-${VERSION}.wasm`);
  const plain = readFileSync(program);
  assert.ok(brotliDecompressSync(readFileSync(`${program}.br`)).equals(plain));
  assert.ok(gunzipSync(readFileSync(`${program}.gz`)).equals(plain));
});

test("a program that arrives cut short is reported as a failed download", async (context) => {
  const cut = async (name, read) => {
    const bytes = await read(name);
    return name.endsWith(".wasm") ? bytes.subarray(0, -1) : bytes;
  };
  const { phone } = await visit(context, cut, { waits: false });
  await phone.page.getByText("The download failed").waitFor();
});

test("it keeps clear of a notch, fills the screen when asked, vibrates, and neither scrolls nor zooms", async (context) => {
  const init = () => {
    navigator.vibrate = (milliseconds) => {
      window.buzzed = milliseconds;
    };
  };
  const { phone } = await visit(context, undefined, { init });
  const insets = { top: 59, bottom: 34 };
  await phone.devtools.send("Emulation.setSafeAreaInsetsOverride", { insets });
  await phone.until(({ controls }) =>
    Object.values(controls).every(({ y, height }) => y >= 59 && y + height <= 810),
  );
  for (const name of ["settings", "fullscreen", "back"]) await phone.tap(name);
  await phone.page.waitForFunction(() => document.fullscreenElement);
  await phone.tap("play");
  await phone.until(({ screen }) => screen === "play");
  await phone.tap("fire");
  await phone.page.waitForFunction(() => window.buzzed > 0);
  for (const spread of [20, 60, 120, 180]) {
    const y = 300 + spread;
    await Promise.all([phone.put(0, { x: 195 - spread, y }), phone.put(1, { x: 195 + spread, y })]);
  }
  const view = await phone.page.evaluate(() => ({
    zoom: visualViewport.scale,
    scroll: scrollY,
    selection: String(getSelection()),
  }));
  assert.deepEqual(view, { zoom: 1, scroll: 0, selection: "" });
  assert.deepEqual(phone.complaints, []);
});
