import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { centre } from "./phone.mjs";
import { CORRIDOR } from "./site.mjs";
import { open, site } from "./suite.mjs";

const DUEL = { game: "tank", stage: CORRIDOR, enemies: 1 };
const BATTLE = { game: "tank", seed: 2, difficulty: "easy" };

async function win(phone) {
  await phone.until(({ game }) => game?.enemies.length > 0);
  await phone.put(0, centre(await phone.control("fire")));
  const { game } = await phone.until(({ game }) => game.outcome === "won");
  await phone.lift(0);
  return game;
}

test("a hidden tab that is thrown away comes back to the same tick, paused", async (context) => {
  const init = () => (navigator.storage.persist = async () => (window.askedToPersist = true));
  const phone = await open(context, BATTLE, { init });
  await phone.until(({ game }) => game.tick > 90);
  await phone.hide();
  const { game } = await phone.until(({ paused }) => paused);
  assert.ok(await phone.page.evaluate(() => window.askedToPersist));
  await phone.reload();
  await phone.tap("play");
  assert.deepEqual((await phone.until(({ paused }) => paused)).game, game);
  await phone.tap("resume");
  await phone.until(({ game }, tick) => game.tick > tick, game.tick);
  assert.deepEqual(phone.complaints, []);
});

test("a stall of ten seconds neither jumps ahead nor freezes", async (context) => {
  const phone = await open(context, BATTLE);
  await phone.until(({ game }) => game.tick > 30);
  const [before, next] = await phone.page.evaluate(async () => {
    const before = window.arcade.state().game.tick;
    const end = performance.now() + 10000;
    while (performance.now() < end) continue;
    await new Promise(requestAnimationFrame);
    return [before, window.arcade.state().game.tick];
  });
  assert.ok(next - before <= 9, `${before} to ${next}`);
  assert.equal((await phone.ticks(30)).game.lives, 3);
});

const HOSTILE_STORAGE = {
  blocked: () =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    }),
  full: () => {
    for (let size = 1 << 20, key = 0; size > 0; key++) {
      try {
        localStorage.setItem(`filler${key}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  },
};

for (const [name, init] of Object.entries(HOSTILE_STORAGE)) {
  test(`with ${name} storage the game plays on, and says that it cannot save`, async (context) => {
    const phone = await open(context, DUEL, { init });
    await Promise.all([
      phone.until(({ notice }) => notice?.includes("cannot be saved")),
      win(phone),
    ]);
    await phone.tap("next");
    await phone.until(({ game }) => game.level === 2);
    assert.deepEqual(phone.complaints, []);
  });
}

test("after a lost graphics context the picture returns, with the game where it was", async (context) => {
  const phone = await open(context, BATTLE);
  await phone.until(({ game }) => game.tick > 60);
  await phone.tap("pause");
  const { game } = await phone.until(({ paused }) => paused);
  await phone.frames(10);
  const picture = await phone.page.screenshot();
  await phone.page.evaluate(() => {
    window.loss = window.gl.getExtension("WEBGL_lose_context");
    window.loss.loseContext();
  });
  await phone.frames(10);
  assert.ok(!picture.equals(await phone.page.screenshot()));
  await phone.page.evaluate(() => window.loss.restoreContext());
  await phone.frames(30);
  assert.ok(
    picture.equals(await phone.page.screenshot()),
    "the picture did not come back as it was",
  );
  assert.deepEqual((await phone.state()).game, game);
  await phone.tap("resume");
  await phone.until(({ game }, tick) => game.tick > tick, game.tick);
  await phone.page.evaluate(() => window.loss.loseContext());
  await phone.until(({ paused }) => paused);
});

test("records set in two tabs both survive", async (context) => {
  const first = await open(context, {});
  const second = await open(context, DUEL, { context: first.context });
  const scores = [(await win(second)).score];
  await first.page.bringToFront();
  await first.taps("settings", "audio", "sound", "back");
  await first.page.goto(`${site.url}?${new URLSearchParams({ ...DUEL, level: 2 })}`);
  scores.push((await win(first)).score);
  await second.page.bringToFront();
  await second.tap("scores");
  assert.deepEqual(
    (await second.state()).scores,
    scores.sort((one, other) => other - one),
  );
  assert.equal((await second.state()).muted, true);
});

test("a panic is told at once, and the save is intact", async (context) => {
  const phone = await open(context, DUEL);
  const game = await win(phone);
  await phone.frames();
  await assert.rejects(phone.page.evaluate(() => window.wasm_exports.allocate_vec_u8(-1)));
  await phone.page.getByText("Your scores and game are saved").waitFor();
  await phone.page.getByText("Try again").tap();
  await phone.tap("play");
  assert.deepEqual((await phone.until(({ game }) => game)).game, game);
});

test("an exported file brings everything to a fresh browser", async (context) => {
  const old = await open(context, DUEL);
  const game = await win(old);
  await old.tap("home");
  await old.tap("settings");
  const [download] = await Promise.all([old.page.waitForEvent("download"), old.tap("export")]);
  assert.match(download.suggestedFilename(), /^pocket-arcade-\d{4}-\d\d-\d\d\.json$/);

  const fresh = await open(context, {});
  await fresh.tap("settings");
  const files = [
    [Buffer.alloc(3e6, "가"), "over 1 MB"],
    [readFileSync(await download.path()), "Imported"],
  ];
  for (const [buffer, answer] of files) {
    const [chooser] = await Promise.all([
      fresh.page.waitForEvent("filechooser"),
      fresh.tap("import"),
    ]);
    await chooser.setFiles({ name: "backup.json", mimeType: "application/json", buffer });
    await fresh.until(({ notice }, answer) => notice?.includes(answer), answer);
  }
  await fresh.taps("back", "saved", "continue-1");
  const continued = (await fresh.until(({ game }) => game)).game;
  assert.deepEqual([continued.score, continued.level], [game.score, game.level + 1]);
  assert.deepEqual(fresh.complaints, []);
});

test("an export of the first release opens whole", async (context) => {
  const buffer = readFileSync(new URL("../fixtures/format-1/full-export.json", import.meta.url));
  const { profile, games } = JSON.parse(buffer).data;
  const phone = await open(context, {});
  await phone.tap("settings");
  const [chooser] = await Promise.all([
    phone.page.waitForEvent("filechooser"),
    phone.tap("import"),
  ]);
  await chooser.setFiles({ name: "backup.json", mimeType: "application/json", buffer });
  await phone.until(({ notice }) => notice?.includes("Imported"));
  await phone.reload();
  const stored = await phone.page.evaluate(
    () => JSON.parse(localStorage["pocket-arcade/profile"]).data,
  );
  for (const stat of ["best", "level", "runs", "seconds", "streak"]) {
    assert.equal(stored.feats[`tank/${stat}`], profile.feats[`tank/${stat}`], stat);
  }
  const firstLevel = stored.progress["tank/campaign"][1];
  assert.equal(firstLevel.score, profile.feats["tank/1/score"]);
  assert.deepEqual(firstLevel.medals, ["cleared", "quick", "unharmed"]);
  const texts = (drafts) => drafts.map(({ text }) => text);
  assert.deepEqual(texts(stored.drafts), texts(profile.drafts));
  await phone.taps("saved", "continue-1");
  assert.equal((await phone.until(({ game }) => game)).game.tick, games[0].snapshot.tick);
});

test("the file chooser opens while the tap is still being handled", async (context) => {
  const init = () =>
    (HTMLInputElement.prototype.click = () =>
      (window.openedDuring = window.event?.type ?? "a later frame"));
  const phone = await open(context, {}, { init });
  await phone.taps("settings", "import");
  assert.equal(await phone.page.evaluate(() => window.openedDuring), "touchend");
});

test("inside a chat app an export is copied, is not called exported, and can be pasted back", async (context) => {
  const phone = await open(
    context,
    {},
    {
      userAgent: "Mozilla/5.0 (Linux; Android 14; wv) KAKAOTALK",
      permissions: ["clipboard-read", "clipboard-write"],
    },
  );
  await phone.taps("settings", "export");
  await phone.until(({ notice }) => notice?.startsWith("Copied"));
  await phone.taps("back", "tank", "workshop", "paste");
  await phone.page.locator("#words").press("Control+V");
  await phone.page.locator("#words").press("Enter");
  await phone.until(({ notice }) => notice?.startsWith("Imported"));
});
