import { copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync, statSync } from 'fs';
import { dirname, join } from 'path';
import { ask, assetUrl, projectPath, refreshAssets } from '../creator/editor-api';
import { readCatalogue } from '../installation/catalogue';
import { readAll } from '../installation/project-uses';
import { UseFinder } from '../installation/uses';
import { t } from '../text';
import { offerFeatures } from './features';

const FOLDER = 'curve-texture-2d-samples';
const FOLDER_URL = `db://assets/${FOLDER}`;
const MAX_LISTED = 10;

/** Paths below `root`, with forward slashes. */
function listFiles(root: string, folder = ''): string[] {
  return readdirSync(join(root, folder), { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() ? listFiles(root, `${folder}${entry.name}/`) : [folder + entry.name],
  );
}

function list(files: string[]): string {
  return files.slice(0, MAX_LISTED).join('\n') + (files.length > MAX_LISTED ? '\n…' : '');
}

/** The user may have moved a sample. A second copy would repeat its uuid, and a script's class name. */
async function isElsewhere(source: string, file: string): Promise<boolean> {
  const meta = join(source, `${file}.meta`);
  if (!existsSync(meta)) return false;
  const url = await assetUrl((JSON.parse(readFileSync(meta, 'utf8')) as { uuid: string }).uuid);
  return url !== null && url !== `${FOLDER_URL}/${file}`;
}

export async function importSamples(extension: string): Promise<void> {
  const source = join(extension, 'samples');
  const ok = [t(['OK', '确定'])];
  if (!existsSync(source)) {
    const detail = t([
      'They come with the release zip. In the source repository they are already in assets/.',
      '示例随发布的 zip 包提供。在源码仓库中，它们已经位于 assets/ 目录。',
    ]);
    await ask(t(['This copy of the extension has no samples.', '此扩展副本不含示例。']), detail, ok);
    return;
  }

  const uses = new UseFinder(readCatalogue(extension)?.features ?? []);
  readAll(uses, source, source);
  if ((await offerFeatures(extension, uses.reasons(false).keys())) === 'declined') return;

  const target = join(projectPath(), 'assets', FOLDER);
  const missing: string[] = [];
  const changed: string[] = [];
  // Creator rewrites metas as it imports, so a meta that differs is not the user's work.
  for (const file of listFiles(source).filter((name) => !name.endsWith('.meta'))) {
    const existing = join(target, file);
    if (!existsSync(existing)) {
      if (!(await isElsewhere(source, file))) missing.push(file);
    } else if (statSync(existing).isFile() && !readFileSync(existing).equals(readFileSync(join(source, file)))) {
      changed.push(file);
    }
  }

  let files = missing;
  if (changed.length > 0) {
    const choice = await ask(t(['These files differ from the samples.', '以下文件与示例不同。']), list(changed), [
      t(['Keep Mine', '保留我的文件']),
      t(['Overwrite', '覆盖']),
      t(['Cancel', '取消']),
    ]);
    if (choice === 1) files = missing.concat(changed);
    else if (choice !== 0) return;
  }

  for (const file of files) {
    mkdirSync(dirname(join(target, file)), { recursive: true });
    // The meta goes first, or Creator might see the file alone and give it a new uuid. Folders need no fixed uuid.
    const meta = `${file}.meta`;
    if (existsSync(join(source, meta))) copyFileSync(join(source, meta), join(target, meta));
    copyFileSync(join(source, file), join(target, file));
  }
  if (files.length === 0) {
    await ask(t(['There is nothing new to import.', '没有需要导入的新文件。']), '', ok);
    return;
  }
  await refreshAssets(FOLDER_URL);
  await ask(t([`Imported ${files.length} files.`, `已导入 ${files.length} 个文件。`]), `assets/${FOLDER}`, ok);
}
