/** Runs in the page. Nothing is painted, and `window.skipFrames` plays frames as fast as it can. */
export function takeOverTheClock() {
  const realNow = performance.now.bind(performance);
  const realRequest = requestAnimationFrame;
  const waiting = new Set();
  let skipped = 0;
  function runFrame() {
    const callbacks = [...waiting];
    waiting.clear();
    for (const callback of callbacks) callback(performance.now());
  }
  performance.now = () => realNow() + skipped;
  Object.defineProperty(Event.prototype, "timeStamp", { get: () => performance.now() });
  window.requestAnimationFrame = (callback) => waiting.add(callback).size;
  (function everyRealFrame() {
    runFrame();
    realRequest(everyRealFrame);
  })();
  window.skipFrames = (count) => {
    for (let frame = 0; frame < count; frame++) {
      skipped += 1000 / 60;
      runFrame();
    }
    return window.arcade.state();
  };
  const { getExtension } = WebGLRenderingContext.prototype;
  WebGLRenderingContext.prototype.getExtension = function (name) {
    return Object.assign(getExtension.call(this, name) ?? {}, { drawElementsInstancedANGLE() {} });
  };
  Object.assign(WebGLRenderingContext.prototype, { clear() {}, bufferSubData() {} });
}
