// Downloads the program and shows the progress. The build writes this script into index.html, so
// that the loading picture needs no second request.
/* global fetchExtra, startApp */
/* exported adoptUpdate, downloadExtra, downloadUpdate, isOnHomeScreen, query, showMessage */

const PROGRAM_FILE = "app-{{version}}.wasm";
const PROGRAM_BYTES = Number("{{bytes}}");
const MAX_STALL_MS = 20000;
const MAX_UPDATE_WAIT_MS = 2000;

const query = new URLSearchParams(location.search);
/** Only Apple's systems set `standalone`, and they give such an app storage of its own. */
const isOnHomeScreen = "standalone" in navigator && navigator.standalone === true;
/** Each language's messages. @type {Record<string, Record<string, string>>} */
const phrases = JSON.parse(element("phrases").textContent ?? "");
const language = expectedLanguage();
/** @type {Map<string, Promise<ArrayBuffer>>} */
const extraDownloads = new Map();

/** @param {string} id */
function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

function ignoreFailure() {}

function storedLanguage() {
  try {
    return JSON.parse(localStorage["pocket-arcade/profile"]).data.settings.language;
  } catch {
    return null;
  }
}

/** @param {string} tag */
function primarySubtag(tag) {
  return tag.toLowerCase().split(/[-_]/)[0];
}

/** The language that the app will ask for, so that it can be fetched together with the program. */
function expectedLanguage() {
  const tag = String(query.get("lang") ?? storedLanguage() ?? navigator.language);
  if (tag in phrases) return tag;
  return Object.keys(phrases).find((code) => primarySubtag(code) === primarySubtag(tag)) ?? "en";
}

/** @param {string} key @param {boolean} mayRetry */
function showMessage(key, mayRetry) {
  const retry = element("retry");
  retry.textContent = phrases[language].try_again;
  retry.onclick = () => location.reload();
  retry.hidden = !mayRetry;
  element("message").textContent = phrases[language][key];
  element("progress").hidden = true;
  element("play").hidden = true;
  element("cover").hidden = false;
}

/** Returns whether the site has a newer version. If so, the service worker has tried to store it. */
async function downloadUpdate() {
  const signal = AbortSignal.timeout(MAX_STALL_MS);
  const response = await fetch("worker.js", { cache: "no-store", signal });
  const script = await response.text();
  const isWorker = response.ok && script.includes("skipWaiting");
  if (!isWorker || script.includes("{{version}}")) return false;
  const registration = await navigator.serviceWorker?.getRegistration();
  await registration?.update().catch(ignoreFailure);
  const worker = registration?.installing;
  if (worker) await new Promise((resolve) => worker.addEventListener("statechange", resolve));
  return true;
}

/** Moves to a newer version, if one has been downloaded. The page reloads, so no game may be open. */
async function adoptUpdate() {
  const workers = navigator.serviceWorker;
  const registration = await workers?.getRegistration().catch(ignoreFailure);
  if (!registration?.waiting || !workers.controller) return;
  workers.oncontrollerchange = () => location.reload();
  registration.waiting.postMessage("take over");
  await new Promise((resolve) => setTimeout(resolve, MAX_UPDATE_WAIT_MS));
  workers.oncontrollerchange = null;
}

/**
 * Fetches a whole file, and gives up if the transfer stalls.
 * @param {string} file
 * @param {{ onResponse?: (copy: Response) => void, onProgress?: (bytes: number) => void }} events
 */
async function download(file, { onResponse, onProgress } = {}) {
  const controller = new AbortController();
  const startWatchdog = () => setTimeout(() => controller.abort(), MAX_STALL_MS);
  let watchdog = startWatchdog();
  const response = await fetch(file, { signal: controller.signal });
  if (!response.ok || !response.body) throw new Error(`${file}: ${response.status}`);
  onResponse?.(response.clone());
  const reader = response.body.getReader();
  const chunks = [];
  for (;;) {
    const chunk = await reader.read();
    clearTimeout(watchdog);
    if (chunk.done) return new Blob(chunks).arrayBuffer();
    watchdog = startWatchdog();
    chunks.push(chunk.value);
    onProgress?.(chunk.value.length);
  }
}

/** Compiles the program while it downloads, or afterwards if the host sends the wrong MIME type. */
async function loadProgram() {
  const progress = /** @type {HTMLProgressElement} */ (element("progress"));
  progress.max = PROGRAM_BYTES;
  /** @type {Promise<WebAssembly.Module | undefined> | undefined} */
  let streamed;
  const bytes = await download(PROGRAM_FILE, {
    onResponse(response) {
      streamed = WebAssembly.compileStreaming(response).catch(() => undefined);
    },
    onProgress(count) {
      progress.value += count;
    },
  });
  if (bytes.byteLength !== PROGRAM_BYTES) throw new Error(`${PROGRAM_FILE} is cut short`);
  return (await streamed) ?? WebAssembly.compile(bytes);
}

/**
 * The service worker does not see what a first visit fetches, so the page fills its cache.
 * @param {string} file @param {ArrayBuffer} bytes
 */
async function keepForOffline(file, bytes) {
  const cache = await caches.open(`pocket-arcade ${new URL("./", location.href)} {{version}}`);
  await cache.put(file, new Response(bytes));
}

/** Downloads a language, a font or the file decoder, once. @param {string} name */
async function downloadExtra(name) {
  const file = `${name}-{{version}}.bin`;
  const pending = extraDownloads.get(name) ?? download(file);
  extraDownloads.set(name, pending);
  try {
    const bytes = await pending;
    keepForOffline(file, bytes).catch(ignoreFailure);
    return bytes;
  } catch (error) {
    extraDownloads.delete(name);
    throw error;
  }
}

/** @param {string} file */
function runScript(file) {
  return new Promise((resolve, reject) => {
    const script = document.createElement("script");
    script.src = file;
    script.onload = resolve;
    script.onerror = reject;
    document.head.append(script);
  });
}

function hasGameInAddress() {
  return location.hash !== "" || /game=/i.test(location.search);
}

/** A tap leaves the button disabled, and the app reads that when it starts. */
function offerPlay() {
  const play = /** @type {HTMLButtonElement} */ (element("play"));
  play.textContent = phrases[language].play;
  play.hidden = false;
  play.onclick = () => {
    play.disabled = true;
  };
}

async function boot() {
  if (!hasGameInAddress()) offerPlay();
  document.documentElement.lang = language;
  document.documentElement.classList.toggle("home-screen", isOnHomeScreen);
  if (language !== "en") downloadExtra(language).catch(ignoreFailure);
  let program;
  try {
    [program] = await Promise.all([loadProgram(), runScript("app-{{version}}.js")]);
  } catch (error) {
    if (!window.WebAssembly || error instanceof WebAssembly.CompileError) {
      showMessage("no_webassembly", true);
    } else {
      showMessage("download_failed", true);
    }
    return;
  }
  if (language !== "en") await fetchExtra(language);
  // This follows the downloads, since a new version that takes over deletes the old one's files.
  await adoptUpdate();
  await startApp(program);
  navigator.serviceWorker?.register("worker.js").catch(ignoreFailure);
}

boot();
