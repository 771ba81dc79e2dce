// Finds and starts the machine's own Firefox, over WebDriver BiDi. Nothing is downloaded.
import type { Browser } from 'playwright-core';
import { findProgram } from './find-program';
import { loadLater } from './load-later';

export const NO_FIREFOX = 'no firefox-esr on PATH, and no Firefox in FIREFOX_PATH';

/** A headless Firefox on Linux has no WebGL unless it is told to use Mesa without a display. */
const GRAPHICS = { MOZ_WEBGL_FORCE_EGL: '1', EGL_PLATFORM: 'surfaceless' };

export function findFirefox(): string | undefined {
  return findProgram(process.env.FIREFOX_PATH, ['firefox-esr']);
}

export async function launchFirefox(downloadsPath: string): Promise<Browser> {
  const executablePath = findFirefox();
  if (!executablePath) throw new Error(`Cannot start a browser: ${NO_FIREFOX}.`);
  // From 1.65 on, Playwright needs `emulation.setMediaFeaturesOverride`, which Firefox ESR 153 lacks.
  const { firefox } = loadLater<typeof import('playwright-core')>('playwright-firefox-esr');
  return firefox.launch({
    channel: 'moz-firefox',
    executablePath,
    downloadsPath,
    env: { ...process.env, ...GRAPHICS },
    firefoxUserPrefs: { 'webgl.force-enabled': true },
  });
}
