// Written into index.html, so that the loading picture needs no second request.
/* global fetchExtra, startApp */
/* exported address, adoptUpdate, downloadExtra, showMessage */

const address = new URLSearchParams(location.search);
/** Each language's messages. @type {Record<string, Record<string, string>>} */
const phrases = JSON.parse(element("phrases").textContent ?? "");
const language = expectedLanguage();
/** @type {Map<string, Promise<ArrayBuffer>>} */
const extras = new Map();

/** @param {string} id */
function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

function storedLanguage() {
  try {
    return JSON.parse(localStorage["pocket-arcade/profile"]).data.settings.language;
  } catch {
    return null;
  }
}

/** The one that the app will ask for, so that both can be fetched at once. */
function expectedLanguage() {
  const primary = (/** @type {string} */ tag) => tag.toLowerCase().split(/[-_]/)[0];
  const tag = String(address.get("lang") ?? storedLanguage() ?? navigator.language);
  return tag in phrases ? tag : (Object.keys(phrases).find((code) => primary(code) === primary(tag)) ?? "en");
}

/** @param {string} key @param {boolean} mayRetry */
function showMessage(key, mayRetry) {
  element("message").textContent = phrases[language][key];
  element("retry").textContent = phrases[language].try_again;
  element("retry").onclick = () => location.reload();
  element("retry").hidden = !mayRetry;
  element("progress").hidden = true;
  element("cover").hidden = false;
}

/** Moves to a version that has been downloaded whole. It reloads the page, so no game may be open. */
async function adoptUpdate() {
  const waiting = (await navigator.serviceWorker?.getRegistration().catch(() => undefined))?.waiting;
  if (!waiting || !navigator.serviceWorker.controller) return;
  await new Promise((giveUp) => {
    navigator.serviceWorker.oncontrollerchange = () => location.reload();
    waiting.postMessage("take over");
    setTimeout(giveUp, 2000);
  });
  navigator.serviceWorker.oncontrollerchange = null;
}

/** @param {string} name */
async function download(name) {
  const STALL_MS = 20000;
  const stalled = new AbortController();
  const watch = () => setTimeout(() => stalled.abort(), STALL_MS);
  let watchdog = watch();
  const response = await fetch(name, { signal: stalled.signal });
  if (!response.ok || !response.body) throw new Error(`${name}: ${response.status}`);
  const reader = response.body.getReader();
  const chunks = [];
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    clearTimeout(watchdog);
    watchdog = watch();
    chunks.push(chunk.value);
    if (name.endsWith(".wasm")) /** @type {HTMLProgressElement} */ (element("progress")).value += chunk.value.length;
  }
  clearTimeout(watchdog);
  return new Blob(chunks).arrayBuffer();
}

/** @param {ArrayBuffer} program */
function compile(program) {
  if (program.byteLength !== Number("{{bytes}}")) throw new Error("the program is cut short");
  return WebAssembly.compile(program);
}

/** The service worker does not see what a first visit fetches, so the page fills its cache. @param {string} file @param {ArrayBuffer} bytes */
async function keepForOffline(file, bytes) {
  const cache = await caches.open(`pocket-arcade ${new URL("./", location.href)} {{version}}`);
  await cache.put(file, new Response(bytes));
}

/** A part of this version that the first game can do without. @param {string} name */
function downloadExtra(name) {
  const file = `${name}-{{version}}.bin`;
  const bytes = extras.get(name) ?? download(file);
  extras.set(name, bytes);
  bytes.then((arrived) => keepForOffline(file, arrived), () => extras.delete(name)).catch(() => {});
  return bytes;
}

/** @param {string} src */
function runScript(src) {
  return new Promise((onload, onerror) => document.head.append(Object.assign(document.createElement("script"), { src, onload, onerror })));
}

async function boot() {
  document.documentElement.lang = language;
  if (language !== "en") downloadExtra(language);
  let program;
  try {
    [program] = await Promise.all([download("app-{{version}}.wasm").then(compile), runScript("app-{{version}}.js")]);
  } catch (error) {
    if (!window.WebAssembly || error instanceof WebAssembly.CompileError) {
      showMessage("no_webassembly", true);
    } else {
      showMessage("download_failed", true);
    }
    return;
  }
  if (language !== "en") await fetchExtra(language);
  // Only now, since the new version may take over late and drop the files that this page needs.
  await adoptUpdate();
  await startApp(program);
  navigator.serviceWorker?.register("worker.js").catch(() => {});
}

boot();
