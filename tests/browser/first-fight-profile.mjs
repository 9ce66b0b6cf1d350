// Usage: node tests/browser/first-fight-profile.mjs FILE. It notes which functions an instrumented program calls, for wasm-split.
import { writeFileSync } from "node:fs";
import { beginTheFirstFight } from "./first-fight.mjs";
import { Phone, launchBrowser } from "./phone.mjs";
import { serveSite } from "./site.mjs";

const HASH_BYTES = 8;
const VISITORS = [
  [{}, 9],
  [{ width: 568, height: 320, locale: "zh-CN", deviceScaleFactor: 2 }, 1],
  [{ width: 320, height: 568, locale: "pl" }, 1],
  [{ width: 1100, height: 720, locale: "ru" }, 1],
];
const [site, browser] = await Promise.all([serveSite(), launchBrowser()]);

function readProfile() {
  const { __write_profile: write, allocate_vec_u8: allocate } = window.wasm_exports;
  const size = write(0, 0);
  const start = allocate(size);
  write(start, size);
  return [...new Uint8Array(window.wasm_memory.buffer, start, size)];
}

let merged;
for (const [profile, seconds] of VISITORS) {
  const phone = await Phone.open(browser, site.url, { ...profile, serviceWorkers: "block" });
  await phone.page.mouse.move(200, 200);
  await phone.page.mouse.wheel(0, 10);
  await phone.page.keyboard.press("ArrowDown");
  await phone.frames(30);
  await beginTheFirstFight(phone, seconds);
  for (const key of ["ArrowLeft", "Space"]) await phone.page.keyboard.press(key, { delay: 100 });
  await phone.hide();
  await phone.frames(5);
  const bytes = await phone.page.evaluate(readProfile);
  merged = bytes.map((byte, index) => (index < HASH_BYTES ? byte : byte | (merged?.[index] ?? 0)));
  await phone.close();
}
writeFileSync(process.argv[2], Buffer.from(merged));
await browser.close();
site.close();
