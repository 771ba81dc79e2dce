// Serves our own page around a web build's engine, on loopback.
import { existsSync, readFileSync, statSync } from 'node:fs';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join, resolve } from 'node:path';
import { text } from 'node:stream/consumers';
import { isInside, MOUNT, ROOT, SAMPLES } from '../paths';
import { bundle, BUNDLE_NAME, type Bundle, type EngineVariant } from './bundle';
import { findWebBuild, neutralSettings, NO_WEB_BUILD, type WebBuild } from './web-build';

export interface EngineServerOptions extends EngineVariant {
  /** The main build unless given. */
  build?: WebBuild;
  /** The module to run once the engine is up, as a path from the root. Its exports become `window.entry`. */
  entry?: string;
  /** Or that module's text, with relative imports from the root. */
  source?: string;
  /** The design resolution, 800 by 600 unless given. */
  width?: number;
  height?: number;
  webgl?: 1 | 2;
  /** Starts the engine's own loop before the entry runs. Otherwise no frame runs until someone ticks the director. */
  play?: boolean;
  /** More content to serve, by path: `{ '/level.json': text }`. assets/ and the mount are under `/project/`. */
  routes?: Record<string, string | Buffer>;
  /** Also serves the build's own bundles, which the benchmark needs to load the Store plugin. */
  serveBuildGame?: boolean;
  port?: number;
}

export interface EngineServer {
  url: string;
  mapStack: Bundle['mapStack'];
  close(): Promise<void>;
}

export const DEFAULT_SIZE = { width: 800, height: 600 };

const TYPES: Record<string, string> = {
  '': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.mjs': 'text/javascript; charset=utf-8',
  '.json': 'application/json',
  '.png': 'image/png',
  '.wasm': 'application/wasm',
};

function pageHtml(build: WebBuild, { webgl = 2, play = false }: EngineServerOptions): string {
  return `<!doctype html>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width,initial-scale=1">
<link rel="icon" href="data:,">
<title>CurveTexture2D</title>
<style>html, body, #GameDiv, #Cocos3dGameContainer, canvas { width: 100%; height: 100%; margin: 0; display: block; overflow: hidden; outline: none; background: #000 }</style>
<body data-webgl="${webgl}" data-play="${play}">
<div id="GameDiv" cc_exact_fit_screen="true"><div id="Cocos3dGameContainer"><canvas id="GameCanvas" tabindex="0"></canvas></div></div>
${build.scripts.map((script) => `<script src="${script}"></script>`).join('\n')}
<script src="${build.importMap}" type="systemjs-importmap"></script>
<script src="boot.js"></script>`;
}

function readIfInside(folders: string[], file: string): Buffer | undefined {
  const isServed = folders.some((folder) => isInside(folder, file)) && existsSync(file) && statSync(file).isFile();
  return isServed ? readFileSync(file) : undefined;
}

export async function serveEngine(options: EngineServerOptions): Promise<EngineServer> {
  const build = options.build ?? findWebBuild();
  if (!build) throw new Error(`Cannot start the engine: ${NO_WEB_BUILD}.`);
  const {
    width = DEFAULT_SIZE.width,
    height = DEFAULT_SIZE.height,
    entry,
    editor,
    crop,
    features,
    settingOff,
  } = options;
  const source = options.source ?? (entry ? `export * from ${JSON.stringify(resolve(ROOT, entry))};` : '');
  const buildFolders = ['cocos-js', 'src', options.serveBuildGame ? 'assets' : 'assets/internal'].map((name) =>
    join(build.folder, name),
  );
  const routes: Record<string, string | Buffer | undefined> = {
    '/': pageHtml(build, options),
    '/boot.js': readFileSync(join(ROOT, 'tools/engine/boot.js')),
    '/settings.json': JSON.stringify(neutralSettings(build, width, height)),
    ...options.routes,
  };
  let bundled: Bundle | undefined;

  // Which names `cc` exports depends on the build, so the page reports them before it asks for the bundle.
  async function compile(request: IncomingMessage): Promise<string> {
    const names = (await text(request)).split(' ').filter((name) => /^[A-Za-z_]\w*$/.test(name));
    const cc = { names, source: `export const { ${names.join(', ')} } = globalThis.engine;` };
    bundled = await bundle({ source, platform: 'browser', cc, editor, crop, features, settingOff });
    routes[`/${BUNDLE_NAME}`] = bundled.code;
    return '';
  }

  const respond = async (request: IncomingMessage, path: string): Promise<string | Buffer | undefined> => {
    if (path === '/compile') return compile(request);
    if (path.startsWith('/project/')) return readIfInside([SAMPLES, MOUNT], join(ROOT, path.slice('/project'.length)));
    return routes[path] ?? readIfInside(buildFolders, join(build.folder, path));
  };

  const server = createServer(async (request, response) => {
    try {
      const path = decodeURIComponent((request.url ?? '/').split('?')[0]);
      const body = await respond(request, path);
      response.writeHead(body === undefined ? 404 : 200, {
        'Content-Type': TYPES[extname(path)] ?? 'application/octet-stream',
        'Cache-Control': 'no-store',
        // An isolated page gets a 5 µs clock in place of a 100 µs one.
        'Cross-Origin-Opener-Policy': 'same-origin',
        'Cross-Origin-Embedder-Policy': 'require-corp',
      });
      response.end(body);
    } catch (error) {
      response.writeHead(500, { 'Content-Type': 'text/plain; charset=utf-8' }).end((error as Error).message);
    }
  });
  await new Promise<void>((listening, failed) =>
    server.once('error', failed).listen(options.port ?? 0, '127.0.0.1', listening),
  );

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    mapStack: (stack) => bundled?.mapStack(stack) ?? stack,
    close: () =>
      new Promise((closed) => {
        server.close(() => closed());
        server.closeAllConnections();
      }),
  };
}
