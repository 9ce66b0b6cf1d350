// The rest of the program, which a first visit fetches once home is on the screen. docs/architecture.md says how it is parted.
/* global compile, halt, REST */
/* exported fetchTheRest, laterArt, linkTheRest, placeholderImports */

const RETRY_MS = 3000;
const restIsWanted = new AbortController();
/** @type {WebAssembly.Module | undefined} */
let linkedRest;

/** It travels inside the last part, so that no game's code is ever there without its art. @param {WebAssembly.Module} first */
function laterArt(first) {
  const [art] = WebAssembly.Module.customSections(linkedRest ?? first, "art");
  return art ? new Uint8Array(art) : null;
}

/** @param {WebAssembly.Module} rest */
async function linkTheRest(rest) {
  await WebAssembly.instantiate(rest, { primary: wasm_exports });
  linkedRest = rest;
  restIsWanted.abort();
}

async function fetchTheRest() {
  while (!restIsWanted.signal.aborted) {
    await compile(REST, restIsWanted.signal).then(linkTheRest).catch(() => new Promise((later) => setTimeout(later, RETRY_MS)));
  }
}

/** A call in the program cannot wait for a promise, so this holds the page up. */
function fetchTheRestAtOnce() {
  restIsWanted.abort();
  const request = new XMLHttpRequest();
  // The browser's cache would make it wait behind the other request for the same address.
  request.open("GET", `${REST.file}?now`, false);
  request.overrideMimeType("text/plain; charset=x-user-defined");
  request.send();
  const bytes = Uint8Array.from(request.responseText, (letter) => letter.charCodeAt(0));
  linkedRest = new WebAssembly.Module(bytes);
  new WebAssembly.Instance(linkedRest, { primary: wasm_exports });
}

/** Each stands in the program's table, under its place there, for a function that has not arrived. */
const placeholderImports = new Proxy(/** @type {Imports} */ ({}), {
  get: (_, place) => (/** @type {number[]} */ ...values) => {
    try {
      fetchTheRestAtOnce();
    } catch (error) {
      halt("download_failed");
      throw error;
    }
    const table = Object.values(/** @type {WebAssembly.Exports} */ (wasm_exports)).filter((it) => it instanceof WebAssembly.Table).pop();
    return table?.get(Number(place))(...values);
  },
});
