// miniquad sets the whole of WebGL's state for each draw, and each call costs time even when it changes nothing.
/* exported forgetGraphicsState, skipRepeatedGraphicsCalls */

/** @type {unknown[][]} */
const graphicsStates = [];

function forgetGraphicsState() {
  for (const state of graphicsStates) state.length = 0;
}

/** @param {Imports} imports */
function skipRepeatedGraphicsCalls(imports) {
  for (const name of ["glViewport", "glScissor", "glClearColor", "glClearDepthf", "glBindFramebuffer", "glFrontFace", "glActiveTexture"]) {
    const [call, last] = [imports[name], graphicsStates[graphicsStates.push([]) - 1]];
    imports[name] = (first, second, third, fourth) => {
      if (last[0] === first && last[1] === second && last[2] === third && last[3] === fourth) return;
      [last[0], last[1], last[2], last[3]] = [first, second, third, fourth];
      call(first, second, third, fourth);
    };
  }
  const bySlot = [["glEnable", "glDisable"], ["glEnableVertexAttribArray", "glDisableVertexAttribArray"], ["glVertexAttribDivisor"], ["glUniform1i"], ["glBindBuffer"]];
  for (const names of bySlot) {
    const slots = graphicsStates[graphicsStates.push([]) - 1];
    for (const name of names) {
      const call = imports[name];
      imports[name] = (slot, value) => {
        if (slots[slot] !== (value ?? name)) call(slot, value);
        slots[slot] = value ?? name;
      };
    }
  }
  const { glBindBuffer } = imports;
  imports.glBindBuffer = (target, buffer) => buffer && glBindBuffer(target, buffer);
}
