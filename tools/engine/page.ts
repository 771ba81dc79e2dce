// Opens a module of ours on the real engine in Chromium. Specs, the benchmark and the sample viewer all start here.
import { mkdirSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Browser, Page } from 'playwright-core';
import { launchChromium } from '../chromium';
import { TEMP } from '../paths';
import { DEFAULT_SIZE, serveEngine, type EngineServer, type EngineServerOptions } from './server';

export interface EnginePageOptions extends EngineServerOptions {
  /** A browser to share. Without one the page starts its own, and closes it too. */
  browser?: Browser;
  headless?: boolean;
  pixelRatio?: number;
  touch?: boolean;
  /** Sees the page before it loads, to add listeners or expose functions. */
  prepare?(page: Page): unknown;
}

export interface EnginePage extends EngineServer {
  page: Page;
  /** Every console warning, console error and uncaught exception so far. */
  problems: string[];
  /** Calls an export of the entry module. Arguments and result cross as plain data. */
  call<Result = unknown>(name: string, ...args: unknown[]): Promise<Result>;
}

interface PageGlobals {
  booted: Promise<void>;
  entry: Record<string, (...args: unknown[]) => unknown>;
}

/** Software GL's advice on speed, such as not to read pixels back. */
const DRIVER_NOISE = /GL Driver Message \(OpenGL, Performance/;

function saveScreenshot(name: string, dataUrl: string): string {
  const folder = join(TEMP, 'screenshots');
  const file = join(folder, `${basename(name)}.png`);
  mkdirSync(folder, { recursive: true });
  writeFileSync(file, Buffer.from(dataUrl.slice(dataUrl.indexOf(',') + 1), 'base64'));
  return file;
}

export async function openEnginePage(options: EnginePageOptions): Promise<EnginePage> {
  const server = await serveEngine(options);
  const owned: { close(): Promise<void> }[] = [server];
  const close = async (): Promise<void> => {
    for (const resource of owned.splice(0).reverse()) await resource.close();
  };
  const explain = (error: Error): never => {
    throw new Error(server.mapStack(error.message));
  };

  try {
    const browser = options.browser ?? (await launchChromium({ headless: options.headless }));
    if (!options.browser) owned.push(browser);
    const { width = DEFAULT_SIZE.width, height = DEFAULT_SIZE.height, pixelRatio = 1, touch = false } = options;
    const page = await browser.newPage({ viewport: { width, height }, deviceScaleFactor: pixelRatio, hasTouch: touch });
    owned.push(page);

    const problems: string[] = [];
    page.on('pageerror', (error) => problems.push(server.mapStack(error.stack ?? error.message)));
    page.on('console', (message) => {
      const isProblem = message.type() === 'warning' || message.type() === 'error';
      if (isProblem && !DRIVER_NOISE.test(message.text())) problems.push(message.text());
    });
    // tsx wraps named functions in this helper, also those that `page.evaluate` sends to the page.
    await page.addInitScript('globalThis.__name = (target) => target;');
    await page.exposeFunction('saveScreenshot', saveScreenshot);
    await options.prepare?.(page);
    await page.goto(server.url, { timeout: 120_000 });
    await page.evaluate(() => (globalThis as unknown as PageGlobals).booted).catch(explain);

    const call = <Result>(name: string, ...args: unknown[]): Promise<Result> =>
      page
        .evaluate((sent) => (globalThis as unknown as PageGlobals).entry[sent.name](...sent.args), { name, args })
        .catch(explain) as Promise<Result>;
    return { ...server, page, problems, call, close };
  } catch (error) {
    await close();
    throw error;
  }
}
