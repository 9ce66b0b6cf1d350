// Usage: node tests/browser/screenshots.mjs FOLDER [WIDTHxHEIGHT@DENSITY:LANGUAGE ...]
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fortify } from "./defense.mjs";
import { Phone, centre, launchBrowser } from "./phone.mjs";
import { CORRIDOR, serveSite } from "./site.mjs";

const SIZES = ["390x844@3", "844x390@3", "320x568@2", "1280x800@1"];
const OTHER_GAMES = ["asteroids", "mamba"];
/** The controls to tap from Settings on. "<" goes back. */
const MENU_STEPS =
  "controls keys < general about < < daily < trophies awards statistics < tank mode-campaign < workshop new menu < < <";

const [folder, ...asked] = process.argv.slice(2);
const [site, browser] = await Promise.all([serveSite(), launchBrowser()]);

function visit(phone, options) {
  return phone.page.goto(`${site.url}?${new URLSearchParams({ game: "tank", ...options })}`);
}

async function scrollDown(phone) {
  const { height } = phone.page.viewportSize();
  for (const share of [0.8, 0.7, 0.5, 0.3, 0.3]) {
    await phone.put(0, { x: 30, y: height * share });
    await phone.frames();
  }
  await phone.lift(0);
  await sleep(600);
}

async function resultAndMenus(phone, take) {
  await visit(phone, { stage: CORRIDOR, enemies: 1 });
  await phone.until(({ game }) => game?.enemies.length > 0);
  await phone.put(0, centre(await phone.control("fire")));
  await phone.until(({ screen }) => screen === "result");
  await phone.lift(0);
  await sleep(1800);
  await take("result");
  await phone.tap("scores");
  await take("scores");
  await phone.taps("back", "home");
  await take("home");
  await phone.tap("settings");
  await take("settings");
  for (const step of MENU_STEPS.split(" ")) {
    if (step === "<") {
      await phone.tap("back");
      continue;
    }
    const { controls } = await phone.state();
    if (!(step in controls)) await scrollDown(phone);
    await phone.tap(step);
    await take(step);
  }
  await phone.tap("back");
  await phone.tap("tank");
  await take("tank-modes");
}

async function tankBattle(phone, take) {
  await visit(phone, { seed: 3, enemies: 8, level: 1 + (phone.page.viewportSize().width % 6) });
  await phone.control("replace");
  await take("replace");
  await phone.tap("replace");
  await sleep(250);
  await take("card");
  await phone.until(({ game }) => game.tick > 150);
  await phone.put(0, centre(await phone.control("up")));
  await phone.until(({ game }) => game.tick > 270);
  await phone.tap("fire");
  await take("play");
  await phone.lift(0);
  await phone.tap("pause");
  await take("pause");
  await phone.tap("help");
  await take("help");
  await phone.taps("back", "resume");
  await take("countdown");
}

async function expeditionAndVersus(phone, take) {
  await visit(phone, { mode: "expedition", seed: 4, level: 7 });
  await phone.control("pick-1");
  await sleep(900);
  await take("picker");
  await phone.tap("pick-2");
  await phone.until(({ game }) => game.tick > 200);
  await take("expedition-play");
  await phone.taps("pause", "home", "tank", "mode-expedition");
  await take("expedition");
  await phone.tap("collection");
  await take("collection");
  await phone.taps("back", "back", "mode-versus");
  await take("versus");
  await phone.taps("seat-3", "seat-4", "play");
  await phone.until(({ game }) => game?.tick > 200);
  await take("versus-play");
}

async function otherGames(phone, take) {
  for (const game of OTHER_GAMES) {
    await visit(phone, { game, seed: 2, level: 3 });
    if ((await phone.ready()).screen === "opening") {
      await sleep(1200);
      await take(`${game}-opening`);
      await phone.tap("start");
    }
    await phone.until(({ game }) => game.tick > 20);
    const { controls } = await phone.state();
    await Promise.all(
      ["right", "fire"]
        .filter((name) => name in controls)
        .map((name, id) => phone.put(id, centre(controls[name]))),
    );
    await phone.ticks(45);
    await take(`${game}-play`);
    await phone.cancelTouches();

    await phone.page.goto(site.url);
    await phone.tap(game);
    await take(`${game}-setup`);
  }
}

async function towerDefense(phone, take) {
  await visit(phone, { game: "defense", level: 10 });
  await phone.until(({ screen }) => screen === "play");
  await fortify(phone, 8);
  await take("defense-upgrade");
  await phone.tap("close");
  await phone.tap("wave");
  await phone.until(({ game }) => game.enemies.some(({ shield }) => shield > 0));
  await take("defense-boss");
  await phone.tap("pause");
  await phone.tap("home");
  await phone.tap("defense");
  await take("defense-modes");
  await phone.tap("back");
  await take("arcade");
  await phone.taps("defense", "mode-campaign");
  await take("maps");
  await visit(phone, { game: "defense", mode: "campaign", level: 12, difficulty: "easy" });
  await phone.until(({ screen }) => screen === "play");
  await fortify(phone, 3);
  await phone.taps("close", "wave");
  await phone.ticks(240);
  await take("maps-play");
}

async function voyageAndBurrows(phone, take) {
  await visit(phone, { game: "asteroids", mode: "voyage", level: 8 });
  await phone.until(({ game }) => game.tick > 200);
  await take("voyage-play");
  await visit(phone, { game: "mamba", mode: "burrows", level: 24 });
  await phone.until(({ screen }) => screen === "play");
  await take("burrows-play");
}

const everyVariant = SIZES.flatMap((size) => [`${size}:en`, `${size}:ko`]);
for (const variant of asked.length > 0 ? asked : everyVariant) {
  const [width, height, density, locale] = variant.split(/[x@:]/);
  const phone = await Phone.open(browser, site.url, {
    width: Number(width),
    height: Number(height),
    deviceScaleFactor: Number(density),
    locale,
  });
  let taken = 0;
  async function take(name) {
    await sleep(300);
    const file = `${width}x${height}-${locale}-${taken}-${name}.png`;
    taken++;
    await phone.page.screenshot({ path: join(folder, file) });
  }
  await resultAndMenus(phone, take);
  await tankBattle(phone, take);
  await expeditionAndVersus(phone, take);
  await otherGames(phone, take);
  await towerDefense(phone, take);
  await voyageAndBurrows(phone, take);
  await phone.close();
}
await browser.close();
site.close();
