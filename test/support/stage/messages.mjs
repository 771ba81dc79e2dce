import { _resetDebugSetting, DebugMode } from 'cc';
import { takeGlErrors } from './pixels.mjs';

const warnings = [];
const errors = [];

/** Diverts warnings and errors, the engine's and the console's, from the console to `takeWarnings` and `takeErrors`. */
export function captureMessages() {
  const text = (parts) => parts.map((part) => (part instanceof Error ? part.stack : String(part))).join(' ');
  console.warn = (...parts) => warnings.push(text(parts));
  console.error = (...parts) => errors.push(text(parts));
  // The engine binds the console's functions when its log level is set.
  _resetDebugSetting(DebugMode.WARN);
}

/** The warnings since the last call, as text. Taking them marks them as expected. */
export function takeWarnings() {
  return warnings.splice(0);
}

/** The logged errors and WebGL errors since the last call, as text. Taking them marks them as expected. */
export function takeErrors() {
  return [...errors.splice(0), ...takeGlErrors()];
}
