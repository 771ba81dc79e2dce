// Real engine only. Each function reads the last frame, so call it after `step()` with no `await` between.
import { director } from 'cc';
import { isRealEngine } from './scene.mjs';

function context() {
  if (!isRealEngine) throw new Error('The stand-in draws nothing: move this spec to test/engine.');
  return director.root.device.gl;
}

export function webglVersion() {
  return 'texStorage2D' in context() ? 2 : 1;
}

/** The screen as `{ width, height, data, at(x, y) }`. `at` gives `[r, g, b]`, with y up as in the world. */
export function readPixels() {
  const gl = context();
  const { drawingBufferWidth: width, drawingBufferHeight: height } = gl;
  const data = new Uint8Array(width * height * 4);
  // The engine caches which framebuffer is bound, so put it back.
  const bound = gl.getParameter(gl.FRAMEBUFFER_BINDING);
  gl.bindFramebuffer(gl.FRAMEBUFFER, null);
  gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, data);
  gl.bindFramebuffer(gl.FRAMEBUFFER, bound);
  const at = (x, y) => {
    if (!(x >= 0 && x < width && y >= 0 && y < height)) throw new RangeError(`(${x}, ${y}) is off the screen.`);
    const start = (Math.floor(y) * width + Math.floor(x)) * 4;
    return [data[start], data[start + 1], data[start + 2]];
  };
  return { width, height, data, at };
}

export function drawCalls() {
  context();
  return director.root.device.numDrawCalls;
}

/** Saves the screen as temp/screenshots/<name>.png, and resolves to that path. */
export function screenshot(name) {
  return window.saveScreenshot(name, context().canvas.toDataURL('image/png'));
}

/** The WebGL error codes raised since the last call. The engine's release build never asks for them. */
export function takeGlErrors() {
  const codes = [];
  if (isRealEngine) for (let code; (code = context().getError());) codes.push(`WebGL error 0x${code.toString(16)}`);
  return codes;
}
