import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { ROOT } from './paths';
import { buildWorkbench } from './workbench/build';
import { parsePort, serveOnPortOrAny, serveStatic } from './workbench/static-server';

const DEFAULT_PORT = 7460;
const USAGE = `Builds the workbench into dist/workbench and serves it on this computer.

  npm start -- [options]

  --port <number>  Listen on this port; 0 picks a free one. Default: ${DEFAULT_PORT}, or a free one if that is taken
  --out <folder>   Build into this folder
  --build          Only write the static files
  --help           Show this text`;

async function main(): Promise<void> {
  const { values } = parseArgs({
    options: {
      port: { type: 'string' },
      out: { type: 'string' },
      build: { type: 'boolean' },
      help: { type: 'boolean' },
    },
  });
  if (values.help) return console.log(USAGE);
  const port = values.port === undefined ? undefined : parsePort(values.port);
  const folder = values.out ?? join(ROOT, 'dist/workbench');

  await buildWorkbench(folder);
  if (values.build) return console.log(`Built the workbench in ${folder}`);
  const server = await (port === undefined ? serveOnPortOrAny(folder, DEFAULT_PORT) : serveStatic(folder, port));
  console.log(`The workbench is at ${server.url}  (Ctrl+C stops it)`);
}

main().catch((error: Error) => {
  console.error(error.message);
  process.exitCode = 1;
});
