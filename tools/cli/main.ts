// The `curve-texture-2d` command. It is bundled into dist/, beside the zip and the workbench.
import { unzipSync } from 'fflate';
import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { version } from '../../package.json';
import { parsePort, serveOnPortOrAny, serveStatic } from '../workbench/static-server';
import { runFeatures, runInstall, runMigrate, runSlim } from './commands';
import { UsageError } from './usage-error';

const DEFAULT_PORT = 7460;
const USAGE = `Smooth, textured 2D terrain with matching physics for Cocos Creator 3.8.

Usage:
  curve-texture-2d install <creator project> [--features none|all|<name>,<name>...] [--downgrade]
      Installs or upgrades the extension in the project's extensions/curve-texture-2d.
      Files that you added there stay. Any of ours that you changed are first saved in a backup folder.
      --features   Only these features and those that they need, whatever was installed before.
                   Without it you get them all.
      --downgrade  Allows replacing a newer version.

  curve-texture-2d slim <creator project>
      Leaves out the features that the project's saved scenes, prefabs, level files and scripts do not use,
      brings back those that they do use, and says why. "install" brings back all of them.

  curve-texture-2d migrate <creator project> [--dry-run] [--ignore-fields <name>,<name>...]
      Converts the Store plugin's terrains in the project's scenes and prefabs, after saving those in a backup folder.
      Lists what it cannot convert, which stays as it is, and the scripts and clips that you must change.
      --dry-run        Prints the same report, and changes nothing.
      --ignore-fields  Converts terrains that have these unknown fields, whose values are lost.

  curve-texture-2d features
      Lists the features, with what each adds to a game.

  curve-texture-2d import <file> --out <level.json>
      Turns an SVG, a Tiled map (.tmx or JSON), a PNG or a CSV table into a file for TerrainLevel.
      --tolerance <px>       PNG: how far an outline may stray. The default is 1.
      --art                  PNG: the ground shows the picture itself, and can be carved.
      --spacing <px>         CSV: the distance between heights that have no x. The default is 32.
      --decimal point|comma  CSV: the decimal mark, where the numbers do not show it.

  curve-texture-2d workbench [--port <number>]
      Serves the workbench, which needs no Creator, to this computer and prints its address.
      The default port is ${DEFAULT_PORT}, or a free one if that is taken. 0 picks a free one.

  curve-texture-2d --help | --version`;

const OPTIONS_OF: Record<string, string[]> = {
  install: ['features', 'downgrade'],
  slim: [],
  migrate: ['dry-run', 'ignore-fields'],
  features: [],
  import: ['out', 'tolerance', 'art', 'spacing', 'decimal'],
  workbench: ['port'],
};

function shippedFiles(): Map<string, Uint8Array> {
  const entries = Object.entries(unzipSync(readFileSync(join(__dirname, 'curve-texture-2d.zip'))));
  return new Map(entries.filter(([path]) => !path.endsWith('/')));
}

async function serveWorkbench(port?: string): Promise<void> {
  const folder = join(__dirname, 'workbench');
  const server = await (port === undefined
    ? serveOnPortOrAny(folder, DEFAULT_PORT)
    : serveStatic(folder, parsePort(port)));
  console.log(`The workbench is at ${server.url}  (Ctrl+C stops it)`);
}

async function main(): Promise<void> {
  const { values, positionals, tokens } = parseArgs({
    allowPositionals: true,
    tokens: true,
    options: {
      features: { type: 'string', multiple: true },
      downgrade: { type: 'boolean' },
      out: { type: 'string' },
      tolerance: { type: 'string' },
      art: { type: 'boolean' },
      spacing: { type: 'string' },
      decimal: { type: 'string' },
      'dry-run': { type: 'boolean' },
      'ignore-fields': { type: 'string', multiple: true },
      port: { type: 'string' },
      help: { type: 'boolean', short: 'h' },
      version: { type: 'boolean', short: 'v' },
    },
  });
  const [command, ...rest] = positionals;
  if (values.help || command === 'help') return console.log(USAGE);
  if (values.version) return console.log(version);
  if (!Object.hasOwn(OPTIONS_OF, command)) {
    throw new UsageError(command ? `There is no command "${command}".` : 'Give a command.');
  }
  const stray = Object.keys(values).find((name) => !OPTIONS_OF[command].includes(name));
  if (stray) throw new UsageError(`${command} does not take --${stray}.`);

  // Its parsers take a while to load, which the other commands need not wait for.
  if (command === 'import') return console.log(await (await import('./import')).runImport(rest, values));
  if (command === 'workbench' || command === 'features') {
    if (rest.length > 0) throw new UsageError(`${command} does not take "${rest[0]}".`);
    return command === 'workbench' ? serveWorkbench(values.port) : console.log(runFeatures(shippedFiles()));
  }

  // The shell splits "--features ink, props". The words after the option are names, unless the last is the project.
  const optionAt = tokens.find((token) => token.kind === 'option' && token.name === 'features')?.index ?? Infinity;
  const wordsBefore = tokens.filter(({ kind, index }) => kind === 'positional' && index < optionAt).length;
  const projects = wordsBefore > 1 ? rest.splice(0, wordsBefore - 1) : rest.splice(-1);
  if (projects.length !== 1 || !projects[0]) {
    throw new UsageError(`${command} takes the folder of one Creator project. Put quotes round a path with spaces.`);
  }
  const project = resolve(projects[0]);
  if (command === 'slim') return console.log(runSlim(project));
  if (command === 'migrate') return console.log(runMigrate(project, values['dry-run'], values['ignore-fields']));
  const features = values.features && [values.features[0], ...rest, ...values.features.slice(1)].join(' ');
  console.log(runInstall(project, shippedFiles(), { features, downgrade: values.downgrade }));
}

main().catch((error: NodeJS.ErrnoException) => {
  const isUsage = error instanceof UsageError || error.code?.startsWith('ERR_PARSE_ARGS');
  // After naming an unknown option, Node goes on about positional arguments.
  console.error(isUsage ? `${error.message.split(' To specify')[0]}\n\n${USAGE}` : error.message);
  process.exitCode = isUsage ? 2 : 1;
});
