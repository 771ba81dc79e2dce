// Finds and starts the machine's own Chromium. Nothing is downloaded.
import type { Browser } from 'playwright-core';
import { findProgram } from './find-program';
import { loadLater } from './load-later';

export const NO_CHROMIUM = 'no Chromium on PATH or in CHROME_PATH';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome', 'chrome.exe'];
const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];

export function findChromium(): string | undefined {
  return findProgram(process.env.CHROME_PATH, NAMES, USUAL_PLACES);
}

/** Headless runs draw in software, so that pixels are the same on every machine. */
export async function launchChromium({ headless = true, args = [] as string[] } = {}): Promise<Browser> {
  const executablePath = findChromium();
  if (!executablePath) throw new Error(`Cannot start a browser: ${NO_CHROMIUM}.`);
  const { chromium } = loadLater<typeof import('playwright-core')>('playwright-core');
  const graphics = headless ? ['--use-angle=swiftshader', '--enable-unsafe-swiftshader'] : [];
  return chromium.launch({ executablePath, headless, args: [...graphics, '--disable-quic', ...args] });
}
