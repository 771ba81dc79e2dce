// `npm run sample -- NAME`: opens a sample on the real engine, to play or to photograph.
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { openEnginePage } from '../engine/page';
import { serveEngine } from '../engine/server';
import { sampleNames } from './definitions';
import { DESIGN } from './scenery';

const USAGE = `Usage: npm run sample -- NAME [--port N]
       npm run sample -- NAME --screenshot FILE [--frames N] [--hold KEY]

  --port N           Serves on this port of 127.0.0.1. By default, any free one.
  --screenshot FILE  Saves a PNG in place of serving.
  --frames N         How many frames of 1/60 s run before it. 60 by default.
  --hold KEY         Holds a key, such as ArrowRight, during those frames.

Samples: ${sampleNames().join(', ')}`;

const LOADER = "import { loadSample } from './tools/samples/page/load.ts';";

function wholeNumber(option: string, text: string, min: number, max: number): number {
  if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
  throw new Error(`--${option} takes a whole number from ${min} to ${max}, not "${text}".`);
}

async function photograph(name: string, file: string, frames: number, key?: string): Promise<void> {
  const source = `${LOADER}
    import { run } from './test/support/samples.mjs';
    export const load = (name) => loadSample(name).then(() => run(1));
    export function shoot(frames) {
      run(frames);
      return document.getElementById('GameCanvas').toDataURL('image/png');
    }`;
  const engine = await openEnginePage({ source, ...DESIGN });
  try {
    await engine.call('load', name);
    await engine.page.focus('#GameCanvas');
    if (key) await engine.page.keyboard.down(key);
    const dataUrl = await engine.call<string>('shoot', frames);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, Buffer.from(dataUrl.slice(dataUrl.indexOf(',') + 1), 'base64'));
    console.log(`Saved ${file}`);
    if (engine.problems.length > 0) throw new Error(`The sample logged:\n${engine.problems.join('\n')}`);
  } finally {
    await engine.close();
  }
}

async function main(): Promise<void> {
  const text = { type: 'string' } as const;
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { screenshot: text, frames: text, hold: text, port: text, help: { type: 'boolean' } },
  });
  if (values.help) return console.log(USAGE);
  const [name] = positionals;
  if (positionals.length !== 1) throw new Error(USAGE);
  if (!sampleNames().includes(name)) throw new Error(`There is no sample "${name}".\n\n${USAGE}`);
  if (values.screenshot) {
    const file = resolve(process.env.INIT_CWD ?? '.', values.screenshot);
    return photograph(name, file, wholeNumber('frames', values.frames ?? '60', 1, 100_000), values.hold);
  }
  const source = `${LOADER}
    await loadSample(${JSON.stringify(name)});
    document.getElementById('GameCanvas').focus();`;
  const port = wholeNumber('port', values.port ?? '0', 0, 65535);
  const { url } = await serveEngine({ source, ...DESIGN, play: true, port });
  console.log(`${name} is at ${url}\nPress Ctrl+C to stop.`);
}

main().catch((error: Error) => {
  console.error(error.message);
  process.exitCode = 1;
});
