/* global redraw */
/* exported transferImports */

/** "exported", "failed", or "picked:" and the file's text. @type {string | null} */
let transferOutcome = null;

/** @type {Imports} */
const transferImports = {
  arcade_export(name, text) {
    const href = URL.createObjectURL(new Blob([consume_js_object(text)], { type: "application/json" }));
    Object.assign(document.createElement("a"), { href, download: consume_js_object(name) }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60000);
    transferOutcome = "exported";
  },
  arcade_pick_import(mostBytes) {
    const chooser = /** @type {HTMLInputElement} */ (document.getElementById("chooser"));
    chooser.onchange = async () => {
      const reading = chooser.files?.[0]?.slice(0, mostBytes + 4).text();
      transferOutcome = (await reading?.then((text) => `picked:${text}`, () => "failed")) ?? null;
      chooser.value = "";
      redraw();
    };
    chooser.click();
  },
  arcade_take_transfer() {
    const outcome = js_object(transferOutcome);
    transferOutcome = null;
    return outcome;
  },
};
