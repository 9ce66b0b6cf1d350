import { execFileSync } from "node:child_process";
import { chromium } from "playwright-core";

const NO_BACKGROUND_TRAFFIC = [
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];
const SOFTWARE_RENDERER_NOISE = /GPU stall|cancel a touchcancel/;

const DOUBLE_TAP_MS = 550;
/** The longest break in tapping that a result or a picker waits for. */
const TAPPING_BREAK_MS = 3200;
const TAPPING_FINGER = 9;

export function launchBrowser(extraFlags = []) {
  const executablePath =
    process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
  return chromium.launch({
    executablePath,
    args: [...NO_BACKGROUND_TRAFFIC, "--enable-unsafe-swiftshader", ...extraFlags],
  });
}

export const centre = (rect) => ({ x: rect.x + rect.width / 2, y: rect.y + rect.height / 2 });

/**
 * A page that is read through `window.arcade.state()`, and acted on only through real touches and
 * keys.
 */
export class Phone {
  #fingers = new Map();
  #lastTap = { x: Infinity, y: 0, name: "" };
  #lastTouchTime = 0;
  /** Console messages and uncaught errors. */
  complaints = [];

  static async open(
    browser,
    url,
    { width = 390, height = 844, init, waits = true, context, ...options } = {},
  ) {
    const phone = new Phone();
    const profile = {
      viewport: { width, height },
      deviceScaleFactor: 1,
      isMobile: true,
      hasTouch: true,
      locale: "en-GB",
    };
    phone.context = context ?? (await browser.newContext({ ...profile, ...options }));
    phone.page = await phone.context.newPage();
    phone.devtools = await phone.context.newCDPSession(phone.page);
    phone.page.on("console", (message) => {
      if (!SOFTWARE_RENDERER_NOISE.test(message.text())) phone.complaints.push(message.text());
    });
    phone.page.on("pageerror", (error) => phone.complaints.push(error.message));
    if (init) await phone.page.addInitScript(init);
    await phone.page.goto(url, { waitUntil: "commit" });
    if (waits) await phone.ready();
    return phone;
  }

  ready() {
    return this.until((state) => Object.keys(state.controls).length > 0);
  }

  async reload() {
    await this.page.reload();
    return this.ready();
  }

  state() {
    return this.page.evaluate(() => window.arcade?.state());
  }

  /**
   * `test` runs in the page on every frame, so it sees `value` but no other variable. Returns the
   * state that passed.
   */
  async until(test, value, seconds = 40) {
    const check = `(() => { const state = window.arcade?.state(); return state && (${test})(state, ${JSON.stringify(value)}) && state; })()`;
    try {
      const handle = await this.page.waitForFunction(check, null, { timeout: seconds * 1000 });
      return await handle.jsonValue().finally(() => handle.dispose());
    } catch (cause) {
      const state = JSON.stringify(await this.state(), (key, field) =>
        key === "field" ? undefined : field,
      );
      throw new Error(`never true: ${test}\nstate: ${state}\nconsole: ${this.complaints}`, {
        cause,
      });
    }
  }

  async ticks(count) {
    const tick = (await this.state()).game.tick + count;
    return this.until(({ game }, tick) => game.tick >= tick || game.outcome !== "playing", tick);
  }

  frames(count = 3) {
    return this.page.evaluate(async (count) => {
      for (let frame = 0; frame < count; frame++) await new Promise(requestAnimationFrame);
    }, count);
  }

  async control(name) {
    return (await this.until(({ controls }, name) => name in controls, name)).controls[name];
  }

  #send(type, touchPoints) {
    return this.devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  }

  /** Puts a finger down, or moves it if it is down already. */
  put(id, point) {
    const type = this.#fingers.has(id) ? "touchMove" : "touchStart";
    this.#lastTouchTime = Date.now();
    this.#fingers.set(id, { ...point, id });
    return this.#send(type, [...this.#fingers.values()]);
  }

  lift(id) {
    const finger = this.#fingers.get(id);
    this.#fingers.delete(id);
    return this.#send("touchEnd", this.#fingers.size ? [finger] : []);
  }

  async liftAll() {
    for (const id of [...this.#fingers.keys()]) await this.lift(id);
  }

  cancelTouches() {
    this.#fingers.clear();
    return this.#send("touchCancel", []);
  }

  /** Sends the touch and the lift together, so that a slow frame cannot turn them into a hold. */
  quickTap(point, finger = 0) {
    return Promise.all([this.put(finger, point), this.lift(finger)]);
  }

  /** A tap that the app does not take for the second half of a double tap. */
  async tapAt(point, name = "") {
    const isNearLastTap = Math.hypot(point.x - this.#lastTap.x, point.y - this.#lastTap.y) < 60;
    const repeatsControl = name === this.#lastTap.name && name !== "back";
    if (isNearLastTap && !repeatsControl) await this.page.waitForTimeout(DOUBLE_TAP_MS);
    this.#lastTap = { ...point, name };
    await this.quickTap(point, TAPPING_FINGER);
    await this.frames();
  }

  async tap(name) {
    const { screen, controls } = await this.until(({ controls }, name) => name in controls, name);
    const breakLeft = this.#lastTouchTime + TAPPING_BREAK_MS - Date.now();
    if (["result", "picker"].includes(screen) && breakLeft > 0) {
      await this.page.waitForTimeout(breakLeft);
    }
    await this.tapAt(centre(controls[name]), name);
  }

  async taps(...names) {
    for (const name of names) await this.tap(name);
  }

  /** Playwright keeps its pages visible, so this tells the page what the browser would. */
  hide() {
    return this.page.evaluate(() => {
      Object.defineProperties(document, {
        hidden: { value: true },
        visibilityState: { value: "hidden" },
      });
      document.dispatchEvent(new Event("visibilitychange"));
    });
  }

  async resize(width, height) {
    await this.page.setViewportSize({ width, height });
    await this.frames(5);
  }

  close() {
    return this.context.close();
  }
}
