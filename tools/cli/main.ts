// The `curve-texture-2d` command. It is bundled into dist/, beside the zip and the workbench.
import { unzipSync } from 'fflate';
import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { version } from '../../package.json';
import { parsePort, serveOnPortOrAny, serveStatic } from '../workbench/static-server';
import { install } from './install';

const DEFAULT_PORT = 7460;
const MAX_LISTED = 10;
const USAGE = `Smooth, textured 2D terrain with matching physics for Cocos Creator 3.8.

Usage:
  curve-texture-2d install <creator project>
      Installs or upgrades the extension in the project's extensions/curve-texture-2d.
      Files that you added there stay. Any of ours that you changed are first saved in a backup folder.

  curve-texture-2d workbench [--port <number>]
      Serves the workbench, which needs no Creator, to this computer and prints its address.
      The default port is ${DEFAULT_PORT}, or a free one if that is taken. 0 picks a free one.

  curve-texture-2d --help | --version`;

class UsageError extends Error {}

function installInto(project: string): void {
  const entries = Object.entries(unzipSync(readFileSync(join(__dirname, 'curve-texture-2d.zip'))));
  const files = new Map(entries.filter(([path]) => !path.endsWith('/')));
  const { folder, replaced, backup, setAside } = install(resolve(project), files);
  console.log(`Installed CurveTexture2D ${version}${replaced ? ` over ${replaced}` : ''} in ${folder}`);
  if (backup) {
    const listed = [...setAside.slice(0, MAX_LISTED), ...(setAside.length > MAX_LISTED ? ['...'] : [])];
    console.log(`Your versions of these files are now in ${backup}\n  ${listed.join('\n  ')}`);
  }
  console.log('Open the project in Creator, or restart Creator if it is open.');
}

async function serveWorkbench(port?: string): Promise<void> {
  const folder = join(__dirname, 'workbench');
  const server = await (port === undefined
    ? serveOnPortOrAny(folder, DEFAULT_PORT)
    : serveStatic(folder, parsePort(port)));
  console.log(`The workbench is at ${server.url}  (Ctrl+C stops it)`);
}

async function main(): Promise<void> {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      port: { type: 'string' },
      help: { type: 'boolean', short: 'h' },
      version: { type: 'boolean', short: 'v' },
    },
  });
  const [command, ...rest] = positionals;
  if (values.help || command === 'help') return console.log(USAGE);
  if (values.version) return console.log(version);
  if (command === 'install') {
    if (rest.length !== 1 || !rest[0] || values.port !== undefined) {
      throw new UsageError('install takes the folder of one Creator project, and nothing else.');
    }
    return installInto(rest[0]);
  }
  if (command !== 'workbench') throw new UsageError(command ? `There is no command "${command}".` : 'Give a command.');
  if (rest.length > 0) throw new UsageError(`workbench takes only --port, not "${rest[0]}".`);
  return serveWorkbench(values.port);
}

main().catch((error: NodeJS.ErrnoException) => {
  const isUsage = error instanceof UsageError || error.code?.startsWith('ERR_PARSE_ARGS');
  console.error(isUsage ? `${error.message}\n\n${USAGE}` : error.message);
  process.exitCode = isUsage ? 2 : 1;
});
