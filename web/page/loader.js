// Written into index.html, so that the loading picture needs no second request.
/* global startApp */
/* exported address, adoptUpdate, downloadExtra, showMessage */

const address = new URLSearchParams(location.search);
const speaksKorean = (address.get("lang") ?? navigator.language).startsWith("ko");

/** @param {string} id */
function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {string} english @param {string} korean @param {boolean} mayRetry */
function showMessage(english, korean, mayRetry) {
  element("message").textContent = speaksKorean ? korean : english;
  element("retry").textContent = speaksKorean ? "다시 시도" : "Try again";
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
    /** @type {HTMLProgressElement} */ (element("progress")).value += chunk.value.length;
  }
  clearTimeout(watchdog);
  return new Blob(chunks).arrayBuffer();
}

/** @param {ArrayBuffer} program */
function compile(program) {
  if (program.byteLength !== Number("{{bytes}}")) throw new Error("the program is cut short");
  return WebAssembly.compile(program);
}

/** A part of this version that the first game can do without. @param {string} name */
function downloadExtra(name) {
  return download(`${name}-{{version}}.bin`);
}

/** @param {string} src */
function runScript(src) {
  return new Promise((onload, onerror) => document.head.append(Object.assign(document.createElement("script"), { src, onload, onerror })));
}

async function boot() {
  let program;
  try {
    [program] = await Promise.all([download("app-{{version}}.wasm").then(compile), runScript("app-{{version}}.js")]);
  } catch (error) {
    if (!window.WebAssembly || error instanceof WebAssembly.CompileError) {
      showMessage("This browser cannot run the game's WebAssembly. It may need an update.", "이 브라우저는 게임의 WebAssembly를 실행하지 못해요. 업데이트해 주세요.", true);
    } else {
      showMessage("The download failed. Check the connection.", "내려받지 못했어요. 인터넷 연결을 확인해 주세요.", true);
    }
    return;
  }
  // Only now, since the new version may take over late and drop the files that this page needs.
  await adoptUpdate();
  await startApp(program);
  navigator.serviceWorker?.register("worker.js").catch(() => {});
}

boot();
