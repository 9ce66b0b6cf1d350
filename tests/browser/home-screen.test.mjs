// Chromium stands in for an iPhone's home screen here, with the sizes that iOS is reported to give.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { open } from "./suite.mjs";

const SCREEN = { width: 393, height: 852 };
const INSETS = { top: 59, bottom: 34 };

function pretendToBeInstalled() {
  navigator.standalone = true;
  const { click } = HTMLInputElement.prototype;
  HTMLInputElement.prototype.click = function () {
    window.openedDuring = window.event?.type;
    click.call(this);
  };
}

test("an empty profile offers Import, which opens the chooser during the tap and brings the progress", async (context) => {
  const buffer = readFileSync(new URL("../fixtures/format-1/full-export.json", import.meta.url));
  const phone = await open(context, {}, { ...SCREEN, init: pretendToBeInstalled });
  const [chooser] = await Promise.all([
    phone.page.waitForEvent("filechooser"),
    phone.tap("import-progress"),
  ]);
  assert.equal(await phone.page.evaluate(() => window.openedDuring), "touchend");
  await chooser.setFiles({ name: "backup.json", mimeType: "application/json", buffer });
  await phone.until(({ controls }) => controls.saved && !controls["import-progress"]);
  assert.deepEqual(phone.complaints, []);
});

test("a browser's tab makes no such offer", async (context) => {
  const phone = await open(context, {});
  assert.equal((await phone.state()).controls["import-progress"], undefined);
});

test("the canvas reaches the bottom of the screen, and the controls keep clear of the home indicator", async (context) => {
  const phone = await open(context, {}, { ...SCREEN, init: pretendToBeInstalled });
  await phone.devtools.send("Emulation.setSafeAreaInsetsOverride", { insets: INSETS });
  await phone.devtools.send("Emulation.setSmallViewportHeightDifferenceOverride", {
    difference: INSETS.top,
  });
  // That shortens 100%, as iOS does. iOS also crops fixed boxes, and Chromium does not.
  await phone.page.evaluate(() => {
    for (const element of document.querySelectorAll("*")) {
      if (getComputedStyle(element).position === "fixed") element.style.maxHeight = "100svh";
    }
  });
  await phone.frames(5);

  const sizes = await phone.page.evaluate(() => {
    const canvas = document.querySelector("canvas");
    const { top, bottom } = canvas.getBoundingClientRect();
    const safeBottom = document.getElementById("safe-area").getBoundingClientRect().bottom;
    return { top, bottom, pixels: canvas.height, safeBottom };
  });
  assert.deepEqual(sizes, {
    top: 0,
    bottom: SCREEN.height,
    pixels: SCREEN.height,
    safeBottom: SCREEN.height - INSETS.bottom,
  });
  for (const [name, { y, height }] of Object.entries((await phone.state()).controls)) {
    assert.ok(y >= INSETS.top, name);
    assert.ok(y + height <= SCREEN.height - INSETS.bottom, name);
  }
});
