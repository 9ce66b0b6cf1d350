/* global element, redraw */
/* exported transferImports */

/** A word such as "exported", or "picked:" and the file's text. @type {string | null} */
let transferOutcome = null;

/** @param {string | null} outcome */
function finishTransfer(outcome) {
  transferOutcome = outcome;
  redraw();
}

/** UTF-8, UTF-16 as Notepad saves it, or Korean as Excel does. @param {ArrayBuffer} buffer */
function decodeFile(buffer) {
  const bytes = new Uint8Array(buffer);
  const zerosFrom = (/** @type {number} */ first) => bytes.filter((byte, index) => byte === 0 && index % 2 === first).length;
  if (zerosFrom(1) > bytes.length / 4) return new TextDecoder("utf-16le").decode(bytes);
  if (zerosFrom(0) > bytes.length / 4) return new TextDecoder("utf-16be").decode(bytes);
  const [text, korean] = ["utf-8", "euc-kr"].map((encoding) => new TextDecoder(encoding).decode(bytes));
  return text.includes("\ufffd") && !korean.includes("\ufffd") ? korean : text;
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

/** @type {Imports} */
const transferImports = {
  arcade_export(name, text) {
    const download = consume_js_object(name);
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
      const outcome = await reading?.then((bytes) => `picked:${decodeFile(bytes)}`, () => "failed");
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
