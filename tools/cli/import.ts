// The `import` command.
import { chmodSync, mkdirSync, realpathSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { bareName, importFile } from '../../extensions/curve-texture-2d/source/import/import-file';
import type { ImportOptions } from '../../extensions/curve-texture-2d/source/import/job';
import { readSource } from '../../extensions/curve-texture-2d/source/import/read-source';
import { UsageError } from './usage-error';

interface Typed {
  out?: string;
  art?: boolean;
  tolerance?: string;
  spacing?: string;
  decimal?: string;
}

const MS_BEFORE_PROGRESS = 1000;

/** Returns what to print. */
export async function runImport(files: string[], typed: Typed): Promise<string> {
  const [file] = files;
  if (files.length !== 1 || !file) throw new UsageError('import takes one file. Put quotes round a path with spaces.');
  if (!typed.out) throw new UsageError('import needs --out, with the level file to write.');
  const options = optionsOf(file, typed);
  const target = targetOf(typed.out, file);
  const progress = showProgress(basename(file));
  try {
    const { level, text, report } = await importFile(file, await readSource(file), {
      ...options,
      onProgress: progress.show,
    });
    writeWhole(target, text);
    const children = level.terrains.flatMap((terrain) => terrain.children ?? []);
    const holes = children.filter(({ cutout }) => cutout).length;
    const corners = children.length - holes;
    const count = (n: number, thing: string): string => `${n} ${thing}${n === 1 ? '' : 's'}`;
    return [
      `Wrote ${count(level.terrains.length, 'terrain')} to ${typed.out}`,
      ...(holes ? [`Added ${count(holes, 'cut-out')} for holes.`] : []),
      ...(corners ? [`Added ${count(corners, 'small loop')} for sharp corners of strokes.`] : []),
      ...report.map(([english]) => english),
    ].join('\n');
  } catch (error) {
    throw new Error(`Cannot import ${file}. ${(error as Error).message}`);
  } finally {
    progress.clear();
  }
}

function optionsOf(file: string, typed: Typed): ImportOptions {
  const [tolerance, spacing] = (['tolerance', 'spacing'] as const).map((name) => {
    const text = typed[name];
    if (text === undefined || /^\d*\.?\d+$/.test(text)) return text === undefined ? text : Number(text);
    throw new UsageError(`--${name} takes a number of pixels, such as 2.5, and not "${text}".`);
  });
  const { decimal } = typed;
  if (decimal !== undefined && decimal !== 'point' && decimal !== 'comma') {
    throw new UsageError(`--decimal takes "point" or "comma", and not "${decimal}".`);
  }
  return { tolerance, spacing, decimal, art: typed.art ? bareName(file) : undefined };
}

/** The file that `out` names, through any link. */
function targetOf(out: string, source: string): string {
  const existing = statSync(out, { throwIfNoEntry: false });
  if (existing ? !existing.isFile() : /[\\/]$/.test(out))
    throw new Error(`--out must name a file, and ${out} is not one.`);
  if (!existing) return resolve(out);
  const target = realpathSync.native(out);
  if (statSync(source, { throwIfNoEntry: false }) && target === realpathSync.native(source)) {
    throw new Error(`--out names ${source} itself, which would be lost. Give another name.`);
  }
  return target;
}

/** The file is then either as it was, or complete. */
function writeWhole(path: string, text: string): void {
  const draft = join(dirname(path), `.${basename(path)}.${process.pid}.tmp`);
  try {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(draft, text, { flush: true });
    const old = statSync(path, { throwIfNoEntry: false });
    if (old) chmodSync(draft, old.mode);
    renameSync(draft, path);
  } catch (error) {
    rmSync(draft, { force: true });
    throw new Error(`${path} cannot be written (${(error as NodeJS.ErrnoException).code}), and is as it was.`);
  }
}

/** A terminal gets one line that changes, and a log a line a second. */
function showProgress(name: string): { show(share: number): void; clear(): void } {
  const { stderr } = process;
  let due = Date.now() + MS_BEFORE_PROGRESS;
  const clear = (): void => void (stderr.isTTY && stderr.write('\r\x1b[K'));
  const show = (share: number): void => {
    if (Date.now() < due) return;
    if (!stderr.isTTY) due = Date.now() + MS_BEFORE_PROGRESS;
    clear();
    stderr.write(`Importing ${name}: ${Math.floor(100 * share)}%${stderr.isTTY ? '' : '\n'}`);
  };
  return { show, clear };
}
