import { readFile } from 'node:fs/promises';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join, resolve, sep } from 'node:path';

export interface StaticServer {
  /** Ends with a slash. */
  url: string;
  close(): Promise<void>;
}

class PortTakenError extends Error {}

const LOOPBACK = '127.0.0.1';
const CONTENT_TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.txt': 'text/plain; charset=utf-8',
  '.json': 'application/json',
  '.png': 'image/png',
};

/** Reads a port number from a command line. */
export function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65535) return Number(text);
  throw new Error(`The port must be a whole number from 0 to 65535, not "${text}".`);
}

async function respond(root: string, request: IncomingMessage, response: ServerResponse): Promise<void> {
  if (request.method !== 'GET' && request.method !== 'HEAD') {
    response.writeHead(405, { allow: 'GET, HEAD' }).end();
    return;
  }
  try {
    const path = decodeURIComponent((request.url ?? '/').split('?')[0]);
    const file = join(root, path.endsWith('/') ? `${path}index.html` : path);
    if (!file.startsWith(root + sep)) throw new Error('Outside the served folder');
    const body = await readFile(file);
    const type = CONTENT_TYPES[extname(file)] ?? 'application/octet-stream';
    response.writeHead(200, { 'content-type': type, 'cache-control': 'no-cache' }).end(body);
  } catch {
    response.writeHead(404, { 'content-type': CONTENT_TYPES['.txt'] }).end('Not found');
  }
}

/** Serves a folder to this computer only. Port 0 picks a free one. */
export function serveStatic(folder: string, port = 0): Promise<StaticServer> {
  const root = resolve(folder);
  const server = createServer((request, response) => void respond(root, request, response));
  const close = () => new Promise<void>((closed) => server.close(() => closed()).closeAllConnections());
  return new Promise((listening, failed) => {
    server.once('error', (error: NodeJS.ErrnoException) => {
      const taken = new PortTakenError(`Port ${port} is in use. Choose another with --port, or --port 0 for any.`);
      failed(error.code === 'EADDRINUSE' ? taken : error);
    });
    server.listen(port, LOOPBACK, () => {
      listening({ url: `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`, close });
    });
  });
}

/** Like `serveStatic`, but moves to a free port when the preferred one is taken. */
export async function serveOnPortOrAny(folder: string, preferredPort: number): Promise<StaticServer> {
  try {
    return await serveStatic(folder, preferredPort);
  } catch (error) {
    if (error instanceof PortTakenError) return serveStatic(folder);
    throw error;
  }
}
