/* global downloadExtra, element, redraw */
/* exported transferImports */

/** Browsers inside other apps ignore a download, and give no sign of it. */
const IN_ANOTHER_APP = /KAKAOTALK|NAVER|FBAN|FBAV|Instagram|MicroMessenger|\bLine\/|; wv\)/;

/** A word such as "exported", or "picked:" and the file's text. @type {string | null} */
let transferOutcome = null;

/** @param {string | null} outcome */
function finishTransfer(outcome) {
  transferOutcome = outcome;
  redraw();
}

/** @param {ArrayBuffer} file */
async function decodeFile(file) {
  const { instance } = await WebAssembly.instantiate(await downloadExtra("decoder"));
  const { buffer, decode, memory } = /** @type {{ buffer(length: number): number, decode(): number, memory: WebAssembly.Memory }} */ (instance.exports);
  const view = (/** @type {number} */ start, /** @type {number} */ length) => new Uint8Array(memory.buffer, start, length);
  view(buffer(file.byteLength), file.byteLength).set(new Uint8Array(file));
  const length = decode();
  return new TextDecoder().decode(view(buffer(length), length));
}

/** @param {string} text */
async function shareOrCopy(text) {
  try {
    await navigator.share({ text });
  } catch (refusal) {
    if (refusal instanceof DOMException && refusal.name === "AbortError") return;
    const copying = navigator.clipboard?.writeText(text) ?? Promise.reject(refusal);
    finishTransfer(await copying.then(() => "copied", () => `unshared:${text}`));
  }
}

/** The second of two taps on the prompt's button must not press what lay under it. @param {PointerEvent} first */
function ignoreASecondTap(first) {
  const [MILLISECONDS, REACH] = [400, 24];
  const ignore = (/** @type {TouchEvent} */ event) => {
    const { clientX, clientY } = event.changedTouches[0];
    if (event.target === canvas && Math.hypot(clientX - first.clientX, clientY - first.clientY) < REACH) event.stopPropagation();
  };
  addEventListener("touchstart", ignore, { capture: true, signal: AbortSignal.timeout(MILLISECONDS) });
}

/** @type {Imports} */
const transferImports = {
  arcade_export(name, text) {
    const download = consume_js_object(name);
    if (IN_ANOTHER_APP.test(navigator.userAgent)) {
      shareOrCopy(consume_js_object(text));
      return;
    }
    const type = download.endsWith(".json") ? "application/json" : "text/plain";
    const href = URL.createObjectURL(new Blob([consume_js_object(text)], { type }));
    Object.assign(document.createElement("a"), { href, download }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60000);
    transferOutcome = "exported";
  },
  arcade_pick_import(mostBytes) {
    const chooser = /** @type {HTMLInputElement} */ (element("chooser"));
    chooser.onchange = async () => {
      const reading = chooser.files?.[0]?.slice(0, mostBytes + 4).arrayBuffer();
      const outcome = await reading?.then(decodeFile).then((text) => `picked:${text}`, () => "failed");
      chooser.value = "";
      finishTransfer(outcome ?? null);
    };
    chooser.click();
  },
  arcade_site: () => js_object(location.origin + location.pathname),
  arcade_share: (text) => shareOrCopy(consume_js_object(text)),
  arcade_ask_for_text(...handles) {
    const [title, soFar, done, cancel] = handles.map(consume_js_object);
    const [form, field] = [element("prompt"), /** @type {HTMLInputElement} */ (element("words"))];
    const close = (/** @type {Event} */ event, /** @type {string | null} */ outcome) => {
      event.preventDefault();
      form.hidden = true;
      canvas.focus();
      finishTransfer(outcome);
    };
    Object.entries({ title, done, cancel }).forEach(([id, words]) => (element(id).textContent = words));
    form.onsubmit = (event) => close(event, `typed:${field.value}`);
    form.onreset = (event) => close(event, null);
    form.onkeydown = (event) => event.key === "Escape" && !event.isComposing ? close(event, null) : undefined;
    form.onpointerup = ignoreASecondTap;
    form.hidden = false;
    field.value = soFar.replace("\n", " ");
    field.focus();
    field.select();
  },
  arcade_take_transfer() {
    const outcome = js_object(transferOutcome);
    transferOutcome = null;
    return outcome;
  },
};
