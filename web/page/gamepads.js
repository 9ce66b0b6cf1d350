// Browsers send no event for a pad's buttons, and frames stop in a menu, so a timer looks while a pad is plugged in.
/* global redraw */
/* exported gamepadImports, watchGamepads */

const UNPLUGGED = 2 ** 32;
/** The browser's number for the pad in each seat. @type {(number | undefined)[]} */
const gamepadSeats = [undefined, undefined, undefined, undefined];
const gamepadStates = gamepadSeats.map(() => UNPLUGGED);
/** @type {number[]} */
const gamepadNews = [];
let gamepadTimer = 0;

/** Without the standard mapping, a d-pad is one axis of eight steps clockwise from up, or two axes. @param {Gamepad} pad */
function hatButtons({ mapping, axes }) {
  const [UP, DOWN, LEFT, RIGHT] = [12, 13, 14, 15].map((bit) => 1 << bit);
  if (mapping === "standard") return 0;
  const step = (axes[9] + 1) * 3.5;
  if (Math.abs(step - Math.round(step)) < 0.1) return [UP, UP | RIGHT, RIGHT, DOWN | RIGHT, DOWN, DOWN | LEFT, LEFT, UP | LEFT][Math.round(step)] ?? 0;
  const along = (/** @type {number} */ axis, /** @type {number} */ less, /** @type {number} */ more) => (axes[axis] < -0.5 ? less : axes[axis] > 0.5 ? more : 0);
  return along(6, LEFT, RIGHT) | along(7, UP, DOWN);
}

/** @param {Gamepad} pad */
function packGamepad(pad) {
  const buttons = pad.buttons.slice(0, 16).reduce((bits, { pressed }, bit) => bits | (Number(pressed) << bit), 0);
  const [x, y] = [0, 1].map((axis) => (Math.round((pad.axes[axis] ?? 0) * 20) * 5) & 0xff);
  return (buttons | hatButtons(pad) | (x << 16) | (y << 24)) >>> 0;
}

function readGamepads() {
  const pads = document.hidden ? undefined : navigator.getGamepads().filter((pad) => pad?.connected);
  if (!pads) return;
  gamepadSeats.forEach((index, seat) => {
    const pad = pads.find((pad) => (index === undefined ? !gamepadSeats.includes(pad?.index) : pad?.index === index));
    const state = pad ? packGamepad(pad) : UNPLUGGED;
    gamepadSeats[seat] = pad?.index;
    if (state === gamepadStates[seat]) return;
    gamepadStates[seat] = state;
    gamepadNews.push(4 * state + seat);
    redraw();
  });
  if (pads.length > 0) return;
  clearInterval(gamepadTimer);
  gamepadTimer = 0;
}

function watchGamepads() {
  const watch = () => (gamepadTimer ||= setInterval(readGamepads, 8));
  addEventListener("gamepadconnected", watch);
  if (navigator.getGamepads?.().some(Boolean)) watch();
}

/** @type {Imports} */
const gamepadImports = { arcade_gamepad_news: () => gamepadNews.shift() ?? -1 };
